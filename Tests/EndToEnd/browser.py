"""Debian's Chromium at the size of a phone, driven by the words on the page. It can reach only loopback."""

import base64
import re
from pathlib import Path

from console import PASSWORD
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement
from waiting import wait_until

WIDTH = 375
FLAGS = (
    "--headless=new",
    "--no-sandbox",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    # The second is the network of hosts.py, which exists only in its own namespace.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 192.0.2.*",
)


class Browser:
    def __init__(self) -> None:
        options = webdriver.ChromeOptions()
        for flag in FLAGS:
            options.add_argument(flag)
        metrics = {"width": WIDTH, "height": 740, "pixelRatio": 2}
        options.add_experimental_option("mobileEmulation", {"deviceMetrics": metrics})
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        self.driver = webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)

    def close(self) -> None:
        self.driver.quit()

    def find(self, selector: str) -> WebElement:
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def find_all(self, selector: str) -> list[WebElement]:
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find_by_text(self, text: str, tags: tuple[str, ...] = ("a", "button")) -> WebElement:
        is_tag = " or ".join(f"self::{tag}" for tag in tags)
        return self.driver.find_element(By.XPATH, f'//*[{is_tag}][.//text()[normalize-space()="{text}"]]')

    def field(self, label: str) -> WebElement:
        return self.driver.find_element(By.ID, self.find_by_text(label, ("label",)).get_attribute("for"))

    def text(self, selector: str = "body") -> str:
        return self.driver.execute_script("return document.querySelector(arguments[0]).textContent", selector)

    def open(self, url: str) -> None:
        self.driver.get(url)
        self._check_page()

    def reload_until(self, pattern: str) -> None:
        """For what the kiosk fetches in the background."""

        def has_text() -> bool:
            self.driver.refresh()
            return re.search(pattern, self.text()) is not None

        wait_until(has_text, self.text)

    def _check_page(self) -> None:
        """Every page must fit the phone's width, with no script error and no breach of its content security policy."""
        width = self.driver.execute_script("return document.documentElement.scrollWidth")
        assert width <= WIDTH, f"{self.driver.current_url} is {width} px wide"
        errors = [entry for entry in self.driver.get_log("browser") if entry["source"] != "network"]
        assert errors == [], errors

    def click(self, element: WebElement) -> None:
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def press(self, selector: str) -> None:
        """For a button of a touchline, whose page may replace it between its being found and clicked."""

        def has_clicked() -> bool:
            try:
                self.click(self.find(selector))
            except StaleElementReferenceException:
                return False
            return True

        wait_until(has_clicked, self.text)

    def tap(self, text: str) -> None:
        """Follows the link or button with this text, and waits for the next page."""
        self.tap_element(self.find_by_text(text))

    def tap_element(self, element: WebElement) -> None:
        self.driver.execute_script("window.isOldPage = true")
        self.click(element)
        is_new_page_loaded = "return !window.isOldPage && document.readyState == 'complete'"
        wait_until(lambda: self.driver.execute_script(is_new_page_loaded), self.text)
        self._check_page()

    def set_offline(self, is_offline: bool) -> None:
        conditions = {"offline": is_offline, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1}
        self.driver.execute_cdp_cmd("Network.enable", {})
        self.driver.execute_cdp_cmd("Network.emulateNetworkConditions", conditions)

    def taps_are_sent(self) -> bool:
        return self.driver.execute_script("return localStorage.length == 0")

    def save_whole_page(self, path: Path) -> None:
        picture = self.driver.execute_cdp_cmd("Page.captureScreenshot", {"captureBeyondViewport": True})
        path.write_bytes(base64.b64decode(picture["data"]))

    def sign_in(self, username: str) -> None:
        """From the sign-in page."""
        self.fill({"Username": username, "Password": PASSWORD})
        self.tap("Sign in")

    def choose(self, *labels: str) -> None:
        """Clicks the check boxes or radio buttons with these labels."""
        for label in labels:
            self.click(self.find_by_text(label, ("label",)).find_element(By.TAG_NAME, "input"))

    def fill(self, values_by_label: dict[str, str]) -> None:
        for label, value in values_by_label.items():
            field = self.field(label)
            if field.get_attribute("type") in ("date", "time"):
                # On a phone these are pickers, which take no keys.
                self.driver.execute_script("arguments[0].value = arguments[1]", field, value)
                continue
            if field.tag_name != "select":
                field.clear()
            field.send_keys(value)
