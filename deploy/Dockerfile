# From the repository's root: docker build --file deploy/Dockerfile --tag zashiki .

FROM docker.io/library/python:3.13-trixie AS build
WORKDIR /source
RUN python -m venv /opt/zashiki
COPY requirements.lock ./
RUN /opt/zashiki/bin/pip install --no-cache-dir --requirement requirements.lock
COPY pyproject.toml setup.py README.md ./
COPY tools/sources.py tools/
COPY src src
RUN /opt/zashiki/bin/pip install --no-cache-dir --no-deps .
# A failed compile still installs, with slow and weak bots.
RUN /opt/zashiki/bin/python -c "from zashiki.base import build; assert build.is_compiled()"

FROM docker.io/library/python:3.13-slim-trixie
RUN useradd --uid 8642 --create-home zashiki && install --directory --owner zashiki --mode 700 /data
COPY --from=build /opt/zashiki /opt/zashiki
ENV PATH=/opt/zashiki/bin:$PATH
USER 8642
VOLUME /data
EXPOSE 8642
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8642/health')"]
ENTRYPOINT ["zashiki", "serve", "--no-browser", "--host=0.0.0.0", "--port=8642", "--data=/data"]
