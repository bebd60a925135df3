"""Cmd+Q, the Dock's Quit and logging out end the process from inside Cocoa, where no `finally` runs."""

from collections.abc import Callable
from contextlib import ExitStack
from importlib import import_module
from typing import Any

cocoapy: Any = import_module("pyglet.libs.darwin.cocoapy")  # it has no types
_actions = ExitStack()
_observer_class = cocoapy.ObjCSubclass("NSObject", "QuadhopQuitObserver")


@_observer_class.method("v@")  # type: ignore[untyped-decorator]
def willTerminate_(observer: Any, notification: Any) -> None:
    _actions.close()


_observer = cocoapy.ObjCClass("QuadhopQuitObserver").alloc().init()
cocoapy.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
    _observer,
    cocoapy.get_selector("willTerminate:"),
    cocoapy.get_NSString("NSApplicationWillTerminateNotification"),
    None,
)


def before_quitting(*actions: Callable[[], None]) -> None:
    """They run in this order, each even if an earlier one fails."""
    for action in reversed(actions):
        _actions.callback(action)
