"""What the site's tests do with tabs."""

from tests.browser.harness import PATIENCE_MS

# Starts one more Python, in a worker of its own, and gives the value of some code.
RUN_PYTHON = """(code) => new Promise((resolve) => {
  const {archives} = JSON.parse(document.getElementById("release").textContent);
  for (const archive of Object.values(archives)) archive.url = new URL(archive.url, document.baseURI).href;
  const module = new URL("python.js", document.querySelector("script[src$='browser/start.js']").src);
  const source = `import {importMain, startPython} from "${module}";
    onmessage = async ({data: [release, code]}) => {
      try {
        const python = await startPython(release);
        importMain(python, "zashiki");
        postMessage(python.runPython(code));
      } catch (error) {
        postMessage(String(error));
      }
    };`;
  const worker = new Worker(URL.createObjectURL(new Blob([source], {type: "text/javascript"})), {type: "module"});
  worker.onmessage = ({data}) => resolve(data, worker.terminate());
  worker.postMessage([{cache: "test", archives}, code]);
})"""


def another_tab(page):
    tab = page.context.new_page()
    tab.set_default_timeout(PATIENCE_MS)
    return tab


def await_cached(page):
    """Waits until the service worker has the whole site."""
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")


def run_python(page, code):
    """The page must have been opened with `bypass_csp`."""
    return page.evaluate(RUN_PYTHON, code)
