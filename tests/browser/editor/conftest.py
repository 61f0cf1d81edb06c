from tests.browser.warm import browser, loaded, page, phone, screen

__all__ = ["browser", "loaded", "page", "phone", "screen"]
