"""What a visitor waits for and downloads, measured on the page itself."""

import gzip
import time
from statistics import median

from tests.benchmark.worker import scrambled
from tests.browser.host import read_site
from web.builder.runtime import PYODIDE

RUNS = 7

STOCK = b"""<script type="module">
const source = `import { loadPyodide } from "${new URL("pyodide.mjs", location)}";
  await loadPyodide(); postMessage(0);`;
const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
new Worker(address, { type: "module" }).onmessage = () => { window.booted = performance.now(); };
</script>"""

# Presses Solve, and resolves with the clock at the start and after the answer has been painted.
SOLVE = """async (fragment) => {
  const until = (selector) => new Promise((resolve) => {
    const watcher = new MutationObserver(() => document.querySelector(selector) && resolve());
    watcher.observe(document.body, { subtree: true, attributeFilter: ["class"] });
  });
  const began = performance.now();
  if (fragment) {
    location.hash = fragment;
    await until(".flat");
  }
  document.querySelector('[data-action="solve"]').click();
  await until(".marked");
  await new Promise(requestAnimationFrame);
  await new Promise(setTimeout);
  return [began, performance.now()];
}"""


def visit(browser, address):
    # The last page's process takes a moment to exit, and would compete for the cores.
    time.sleep(1)
    page = browser.new_page(service_workers="block", viewport={"width": 1280, "height": 800})
    page.goto(address)
    return page


def measure(browser, host, site):
    address = host.publish(site, "/site/")
    stock = host.publish(read_site(PYODIDE) | {"index.html": STOCK}, "/stock/")
    ours, theirs, large = [], [], []
    for seed in range(RUNS):
        with visit(browser, stock) as page:
            theirs.append(page.wait_for_function("window.booted", polling=500).json_value())
        host.hits.clear()
        with visit(browser, address) as page:
            ours.append(page.evaluate(SOLVE, "")[1])
            sent = sum(hit.size for hit in host.hits)
            began, drawn = page.evaluate(
                SOLVE, "board=" + "-".join(scrambled(63, 63, seed)["board"])
            )
            large.append(drawn - began)
    yield "63x63 plus, link opened to answer drawn", median(large), "ms", None, 1000
    yield "first 5x5 answer, beside stock Pyodide's boot", median(ours), "ms", median(theirs), 0.5
    yield "downloaded by then, no compression by the host", sent / 1e6, "MB", None, 8.5
    yield (
        "downloaded for a tappable board, gzipped",
        shell_bytes(browser, host, address) / 1e3,
        "KB",
        None,
        100,
    )


def shell_bytes(browser, host, address):
    host.hits.clear()
    with browser.new_page(service_workers="block") as page:
        page.add_init_script("window.Worker = class { postMessage() {} }")
        page.goto(address, wait_until="networkidle")
        page.get_by_role("gridcell", name="A1, off").click()
        page.get_by_role("gridcell", name="A1, on").wait_for()
    paths = {hit.path + "index.html" * hit.path.endswith("/") for hit in host.hits}
    return sum(len(gzip.compress(host.files[path])) for path in paths)
