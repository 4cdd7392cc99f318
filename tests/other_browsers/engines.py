"""Debian's Firefox and WebKitGTK, each with nothing stored and a phone's viewport.

Debian has no geckodriver, so Firefox is driven over its own WebDriver BiDi port.
"""

import contextlib
import itertools
import json
import re
import shutil

import httpx
import pytest
from websockets.sync.client import connect

from tests.support.ports import free_port, is_listening
from tests.support.processes import Process
from tests.support.waiting import PATIENCE, wait_until

PHONE = {"width": 360, "height": 740}


def program(package, *names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.fail(
        f"{names[0]} is needed: apt install {package}", pytrace=False
    )


def own_home(folder):
    """Variables that keep a browser away from the developer's settings and language."""
    kinds = ("CACHE", "CONFIG", "DATA", "STATE")
    folders = {f"XDG_{kind}_HOME": folder / kind.lower() for kind in kinds}
    return folders | {"HOME": folder, "LANGUAGE": "en", "LC_ALL": "en_US.UTF-8"}


def press_at(x, y, pointer):
    steps = [
        {"type": "pointerMove", "x": x, "y": y, "duration": 0},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    source = {"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}}
    return [source | {"actions": steps}]


class Listener(Process):
    def __init__(self, command, port, env):
        super().__init__(command, env)
        self.port = port

    def is_ready(self):
        return is_listening(self.port)


class FirefoxProcess(contextlib.ExitStack):
    """One for many tests, since it takes longer to start than most of them take."""

    def start(self, folder):
        self.downloads, profile, port = folder / "downloads", folder / "profile", free_port()
        profile.mkdir()
        self.downloads.mkdir()
        preferences = {
            "browser.download.dir": str(self.downloads),
            "browser.download.folderList": 2,
            "browser.download.alwaysOpenPanel": False,
            "intl.accept_languages": "en",
        }
        lines = (f'user_pref("{key}", {json.dumps(it)});\n' for key, it in preferences.items())
        (profile / "user.js").write_text("".join(lines))
        command = [program("firefox-esr", "firefox-esr", "firefox"), "--headless", "--no-remote"]
        command += ["--profile", profile, "--remote-debugging-port", port]
        process = self.enter_context(Listener(command, port, own_home(folder)))
        wait_until(lambda: "BiDi listening" in process.output, "Firefox's WebDriver")
        address = f"ws://127.0.0.1:{port}/session"
        self._socket = self.enter_context(
            connect(address, proxy=None, ping_interval=None, max_size=None)
        )
        self._numbers, self.log = itertools.count(), []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])

    def send(self, method, **parameters):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": parameters}))
        while (message := json.loads(self._socket.recv(PATIENCE))).get("id") != number:
            if message.get("method") == "log.entryAdded":
                self.log.append(message["params"])
        assert message["type"] == "success", f"{method}: {message['message']}"
        return message["result"]


class Firefox(contextlib.ExitStack):
    """A tab in a container, which has storage, a cache and service workers of its own."""

    # Tests kill the server, and leave pages that are still fetching a script.
    _CUT_OFF = re.compile("connection to (the server at )?ws://|error loading dynamically imported")

    def start(self, process):
        self._send, self.downloads = process.send, process.downloads
        self.callback(lambda: [file.unlink() for file in self.downloads.iterdir()])
        container = self._send("browser.createUserContext")
        self.callback(self._send, "browser.removeUserContext", **container)
        self._log, self._earlier = process.log, len(process.log)
        self._tab = self._send("browsingContext.create", type="tab", **container)["context"]
        self._send("browsingContext.setViewport", context=self._tab, viewport=PHONE)

    def go(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def run(self, function, *arguments):
        call = f"JSON.stringify(({function})(...{json.dumps(arguments)}) ?? null)"
        return json.loads(self._evaluate(call)["value"])

    def tap(self, x, y):
        self._send("input.performActions", context=self._tab, actions=press_at(x, y, "touch"))

    def choose_file(self, selector, file):
        field = self._evaluate(f"document.querySelector({json.dumps(selector)})")
        self._send("input.setFiles", context=self._tab, element=field, files=[str(file)])

    def errors(self):
        self._send("session.status")  # Its answer follows the entries that are on their way.
        errors = (
            entry["text"] for entry in self._log[self._earlier :] if entry["level"] == "error"
        )
        return [text for text in errors if not self._CUT_OFF.search(text)]

    def _evaluate(self, expression):
        target = {"context": self._tab}
        answer = self._send(
            "script.evaluate", expression=expression, target=target, awaitPromise=False
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return answer["result"]


class Screen(Process):
    """WebKitGTK has no headless mode."""

    def __init__(self):
        super().__init__([program("xvfb", "Xvfb"), "-displayfd", 1, "-nolisten", "tcp"])

    @property
    def number(self):
        return (found := re.search(r"^(\d+)\n", self.output, re.MULTILINE)) and found[1]

    def is_ready(self):
        return bool(self.number)


class WebKit(contextlib.ExitStack):
    # Its driver has no log and no script that runs before the page's own, so each call makes sure
    # that the page is listened to. An error before a page's first call goes unheard.
    _LISTEN = """if (!window.isListenedTo) {
      window.isListenedTo = true;
      const note = (text) => sessionStorage.errors = `${sessionStorage.errors ?? ""}${text}\\n`;
      addEventListener("error", ({ message, filename }) => note(`${message} in ${filename}`));
      addEventListener("unhandledrejection", ({ reason }) => note(reason));
      addEventListener("securitypolicyviolation", (breach) =>
        note(`${breach.violatedDirective} refused ${breach.blockedURI}`));
    }"""
    # The window is no narrower than its toolbar.
    _SLIM_TOOLBAR = "button, entry { min-width: 0; padding: 0; margin: 0; }"
    # Xvfb has no GPU, and emulating one takes a third of the tests' CPU.
    _WITHOUT_GPU = (
        "WEBKIT_DISABLE_COMPOSITING_MODE",
        "WEBKIT_DISABLE_DMABUF_RENDERER",
        "WEBKIT_SKIA_ENABLE_CPU_RENDERING",
    )

    def start(self, folder):
        driver, port = program("webkit2gtk-driver", "WebKitWebDriver"), free_port()
        screen = self.enter_context(Screen())
        self.callback(screen.stop)  # Killed, it would leave its socket behind.
        self.downloads = folder
        variables = own_home(folder) | {"DISPLAY": f":{screen.number}", "GDK_BACKEND": "x11"}
        variables |= dict.fromkeys(self._WITHOUT_GPU, 1)
        style = variables["XDG_CONFIG_HOME"] / "gtk-3.0" / "gtk.css"
        style.parent.mkdir(parents=True)
        style.write_text(self._SLIM_TOOLBAR)
        self.enter_context(Listener([driver, f"--port={port}"], port, variables))
        self._http = self.enter_context(httpx.Client(trust_env=False, timeout=PATIENCE))
        self._url = f"http://127.0.0.1:{port}/session"
        self._url += "/" + self._send("", capabilities={})["sessionId"]
        toolbar = self._send("/execute/sync", script="return outerHeight - innerHeight", args=[])
        self._send("/window/rect", width=PHONE["width"], height=PHONE["height"] + toolbar)

    def go(self, url):
        self._send("/url", url=url)
        self.run("() => {}")

    def run(self, function, *arguments):
        script = f"{self._LISTEN} return ({function})(...arguments);"
        return self._send("/execute/sync", script=script, args=arguments)

    def tap(self, x, y):
        """With a mouse, as WebKitGTK's driver has no finger."""
        self._send("/actions", actions=press_at(x, y, "mouse"))

    def choose_file(self, selector, file):
        [field] = self._send("/element", using="css selector", value=selector).values()
        self._send(f"/element/{field}/value", text=str(file))

    def errors(self):
        return self.run("() => sessionStorage.errors ?? ''").splitlines()

    def _send(self, path, **body):
        answer = self._http.post(self._url + path, json=body)
        assert answer.is_success, f"{path}: {answer.text}"
        return answer.json()["value"]
