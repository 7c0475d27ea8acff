"""Whole desktops, headless: each with its own buses, a way to give input, to lock and to look."""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import dbus
import package
from compositors import Sway
from desktop import PATIENCE, XORG, Desktop, Session, read_line, wait_for, wait_for_sleep
from PIL import Image

# With no folders of services, so that nothing starts unasked.
BUS_CONFIG = """<busconfig><listen>unix:path={}</listen><policy context="default">
<allow user="*"/><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
</policy></busconfig>"""
LIBEXEC = next(Path("/usr/lib").glob("*-linux-gnu/libexec"))
SHIFT = 42
KWIN_KEY = ("/usr/bin/python3", "-c", Path(__file__).with_name("kwin_key.py").read_text())


class WithBuses(Session):
    def start_buses(self):
        self.environment |= {"XDG_RUNTIME_DIR": str(self.home), "GSETTINGS_BACKEND": "keyfile"}
        self.buses = {}
        for kind in ("SESSION", "SYSTEM"):
            config = self.home / f"{kind}.conf"
            config.write_text(BUS_CONFIG.format(self.home / f"{kind}.bus"))
            command = ("dbus-daemon", f"--config-file={config}", "--print-address")
            address = read_line(self.start(*command, stdout=subprocess.PIPE).stdout).strip()
            self.environment[f"DBUS_{kind}_BUS_ADDRESS"] = address
            self.buses[kind] = dbus.bus.BusConnection(address)
        self.bus = self.buses["SESSION"]

    def __exit__(self, *details):
        for bus in self.buses.values():
            bus.close()
        for pid in self.savers():
            subprocess.run(["kill", str(pid)], check=False)
        super().__exit__(*details)

    def service(self, name, path=None, interface=None):
        wait_for(lambda: self.bus.name_has_owner(name), name, 90)
        path = path or "/" + name.replace(".", "/")
        return dbus.Interface(self.bus.get_object(name, path, introspect=False), interface or name)

    def start_hanoi(self, *arguments, **options):
        options = {"stderr": subprocess.PIPE, "text": True, **options}
        return self.start(package.program(), *arguments, **options)

    def running(self, word):
        """The ids of the programs that have it among their arguments."""
        found = []
        for pid in self.savers():
            try:
                arguments = Path(f"/proc/{pid}/cmdline").read_text().split("\0")
            except OSError:
                continue
            found += [pid] if word in arguments else []
        return found

    def inhibit_on_bus(self):
        """As a browser does for a film. Returns the function that ends it."""
        saver = self.service("org.freedesktop.ScreenSaver")
        cookie = saver.Inhibit("player", "a film")
        return lambda: saver.UnInhibit(cookie)

    def inhibit_by_window(self):
        """SDL tells the X server or the compositor, when it finds no bus."""
        no_bus = {"DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        film = self.start_hanoi("solve", "--window", "--stay", "--size", "320x240", env=no_bus)
        time.sleep(3)
        return film.terminate


class OfPlainUser(WithBuses):
    def __init__(self):
        super().__init__(plain_user=True)


class Gnome(OfPlainUser):
    GDM = """
import dbus, dbus.service, dbus.mainloop.glib
from gi.repository import GLib
bus = dbus.SystemBus(mainloop=dbus.mainloop.glib.DBusGMainLoop())
class Manager(dbus.service.Object):
    @dbus.service.method("org.freedesktop.DBus.Properties", "ss", "v")
    def Get(self, interface, name): return "43.0"
manager = Manager(dbus.service.BusName("org.gnome.DisplayManager", bus), "/org/gnome/DisplayManager/Manager")
GLib.MainLoop().run()
"""
    MONITORS = ((0, 0, 1280, 720), (1280, 0, 2080, 600))

    def log_in(self):
        self.start_buses()
        self.environment |= {"XDG_SESSION_TYPE": "wayland", "XDG_CURRENT_DESKTOP": "GNOME"}
        self.run("gsettings", "set", "org.gnome.desktop.interface", "enable-animations", "false")
        self.run(
            "gsettings", "set", "org.gnome.shell", "welcome-dialog-last-shown-version", "'999'"
        )
        # The shell locks only where it finds GDM.
        self.start("/usr/bin/python3", "-c", self.GDM)
        wait_for(lambda: self.buses["SYSTEM"].name_has_owner("org.gnome.DisplayManager"), "GDM")
        self.run("mkdir", "-p", ".config/gnome-session/sessions", "empty")
        empty = "[GNOME Session]\nName=Empty\nRequiredComponents=\n"
        (self.home / ".config/gnome-session/sessions/empty.session").write_text(empty)
        self.start(
            *("/usr/libexec/gnome-session-binary", "--builtin", "--disable-acceleration-check"),
            *("--session=empty", f"--autostart={self.home}/empty"),
        )
        self.service("org.gnome.SessionManager")
        log = self.home / "shell.log"
        with log.open("w") as file:
            self.server = self.start(
                *("gnome-shell", "--headless", "--wayland", "--no-x11", "--unsafe-mode"),
                *(
                    "--wayland-display=w0",
                    "--virtual-monitor=1280x720",
                    "--virtual-monitor=800x600",
                ),
                stderr=file,
            )
        wait_for(lambda: "Shell started" in log.read_text(), "GNOME Shell", 120)
        self.environment["WAYLAND_DISPLAY"] = "w0"
        self.start("/usr/libexec/gsd-screensaver-proxy")
        self.start("gjs", "/usr/share/gnome-shell/org.gnome.ScreenSaver")
        remote = "org.gnome.Mutter.RemoteDesktop"
        self.remote = self.service(
            remote, self.service(remote).CreateSession(), f"{remote}.Session"
        )
        self.remote.Start()
        self.touch()

    def touch(self):
        for down in (True, False):
            self.remote.NotifyKeyboardKeycode(dbus.UInt32(SHIFT), down)

    def lock(self):
        self.service("org.gnome.ScreenSaver").Lock()

    def power_down(self):
        name = "org.gnome.Mutter.DisplayConfig"
        properties = self.service(name, interface=dbus.PROPERTIES_IFACE)
        properties.Set(name, "PowerSaveMode", dbus.Int32(3), signature="ssv")

    def pictures(self):
        file = self.home / "screen.png"
        self.service("org.gnome.Shell.Screenshot").Screenshot(False, False, str(file))
        with Image.open(file) as whole:
            return [whole.convert("RGB").crop(box) for box in self.MONITORS]

    inhibitors = (WithBuses.inhibit_on_bus,)


class Kde(OfPlainUser):
    def log_in(self):
        self.start_buses()
        self.environment |= {"XDG_SESSION_TYPE": "wayland", "XDG_CURRENT_DESKTOP": "KDE"}
        # The packaged file asks for a capability that a container may lack.
        kwin = shutil.copy("/usr/bin/kwin_wayland", self.home)
        self.server = self.start(
            *(kwin, "--virtual", "--socket=w0", "--width=960", "--height=540", "--output-count=2"),
            env={f"KWIN_{each}_NO_PERMISSION_CHECKS": "1" for each in ("SCREENSHOT", "WAYLAND")},
        )
        self.service("org.freedesktop.ScreenSaver")
        self.environment |= {"WAYLAND_DISPLAY": "w0", "QT_QPA_PLATFORM": "wayland"}
        powerdevil = self.start(LIBEXEC / "org_kde_powerdevil")
        self.service("org.kde.Solid.PowerManagement.PolicyAgent")
        # It still calls KWin after it has its name. An Inhibit, for which KWin calls it, would
        # leave each waiting for the other.
        wait_for_sleep(powerdevil.pid, PATIENCE)
        # It is the seat's keyboard for as long as it waits for the end of its input.
        self.start(*KWIN_KEY, stdin=subprocess.PIPE)

    def touch(self):
        self.run(*KWIN_KEY, stdin=subprocess.DEVNULL)

    def lock(self):
        self.service("org.freedesktop.ScreenSaver").Lock(ignore_reply=True)
        self.bus.flush()

    def pictures(self):
        camera = self.service("org.kde.KWin.ScreenShot2")
        with tempfile.TemporaryFile() as file:
            facts = camera.CaptureWorkspace({}, dbus.types.UnixFd(file), signature="a{sv}h")
            wait_for(
                lambda: os.fstat(file.fileno()).st_size >= facts["stride"] * facts["height"],
                "the pixels",
            )
            file.seek(0)
            size = (facts["width"], facts["height"])
            whole = Image.frombytes("RGB", size, file.read(), "raw", "BGRX", facts["stride"])
        return [whole.crop((left, 0, left + 960, 540)) for left in (0, 960)]

    def inhibit_on_bus(self):
        end = super().inhibit_on_bus()
        time.sleep(6)  # PowerDevil ignores one that is over in five seconds
        return end

    inhibitors = (inhibit_on_bus, WithBuses.inhibit_by_window)


class SwaySession(WithBuses, Sway):
    def __init__(self):
        super().__init__("xwayland disable\noutput * resolution 960x540\n")

    def log_in(self):
        self.start_buses()
        # It is the seat's keyboard for as long as it sleeps.
        self.start("wtype", "-s", 600_000)

    def touch(self):
        self.run("wtype", "-k", "Shift_L")

    def lock(self):
        self.start("swaylock")

    def pictures(self):
        return [self.picture(1), self.picture(2)]

    inhibitors = (WithBuses.inhibit_by_window,)


class XSession(WithBuses, Desktop):
    def __init__(self):
        super().__init__(server=XORG)

    def log_in(self):
        self.start_buses()
        self.run("xrandr", "--output", "DUMMY0", "--mode", "1280x720")
        self.run("xrandr", "--addmode", "DUMMY1", "800x600")
        self.run("xrandr", "--output", "DUMMY1", "--mode", "800x600", "--right-of", "DUMMY0")

    def touch(self):
        self.xdotool("key", "shift")

    def lock(self):
        self.start("i3lock", "--nofork")

    def power_down(self):
        self.run("xset", "s", "activate")

    def pictures(self):
        return [self.picture(box) for box in Gnome.MONITORS]

    def open_player(self):
        """A window that says nothing of savers."""
        player = self.start("xev", "-name", name := f"Player{time.monotonic_ns()}")
        (window,) = wait_for(lambda: self.windows(name), "the player")
        return player, window

    def inhibit_by_full_screen(self):
        player, window = self.open_player()
        self.xdotool("windowactivate", "--sync", window)
        self.run("wmctrl", "-i", "-r", window, "-b", "add,fullscreen")
        return player.terminate

    def inhibit_by_xdg_screensaver(self):
        player, window = self.open_player()
        self.start("xdg-screensaver", "suspend", window)
        time.sleep(2)
        return player.terminate

    inhibitors = (WithBuses.inhibit_by_window, inhibit_by_full_screen, inhibit_by_xdg_screensaver)
