# Zashiki behind Caddy, which gets its own certificate. In this folder, put the settings in a file named .env:
#
#   ZASHIKI_DOMAIN=games.example.org
#   ZASHIKI_ACCESS_CODE=a few words    # optional: without it, anyone can play
#   ZASHIKI_QUOTA=2GB                  # optional
#
# Then run: docker compose up --detach --build

name: zashiki

services:
  zashiki:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command:
      - --public-url=https://${ZASHIKI_DOMAIN:?Set it to the server's host name, in deploy/.env}
      - --quota=${ZASHIKI_QUOTA:-2GB}
      # - --expire-after=90
    environment:
      ZASHIKI_ACCESS_CODE: ${ZASHIKI_ACCESS_CODE:-}
      # Only Caddy can reach this service. Do not publish its port while this is set.
      FORWARDED_ALLOW_IPS: "*"
    volumes:
      - games:/data
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    restart: unless-stopped

  caddy:
    image: docker.io/library/caddy:2
    environment:
      ZASHIKI_DOMAIN: ${ZASHIKI_DOMAIN}
      ZASHIKI_UPSTREAM: zashiki:8642
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data
    depends_on: [zashiki]
    restart: unless-stopped

volumes:
  games:
  certificates:
