from tests.browser.warm import browser, loaded, page, phone

__all__ = ["browser", "loaded", "page", "phone"]
