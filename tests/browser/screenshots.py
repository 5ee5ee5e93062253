"""Take the README's pictures from a fresh build."""

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.host import Host
from tests.browser.visitor import Visitor
from web.builder.site import site_files
from web.builder.tools import ROOT


def main():
    address = Host().publish(site_files())
    with sync_playwright() as playwright:
        browser = launch(playwright)

        def visit(fragment, width, height, scheme):
            viewport = {"width": width, "height": height}
            page = browser.new_page(viewport=viewport, color_scheme=scheme, reduced_motion="reduce")
            page.goto(address + fragment)
            you = Visitor(page)
            you.wait_until_ready()
            return you

        def keep(you, name):
            you.page.mouse.move(0, 0)
            you.page.screenshot(path=ROOT / "docs" / f"{name}.png")

        you = visit("", 1120, 720, "light")
        you.solve("7 presses")
        keep(you, "solve")
        you = visit("#view=play&level=30", 390, 720, "dark")
        you.field("Help notes").check()
        you.sees("You can win")
        keep(you, "play")
        you = visit("#view=learn&lesson=shortening", 720, 720, "light")
        you.sees("ringed cycle, so")
        keep(you, "learn")


if __name__ == "__main__":
    main()
