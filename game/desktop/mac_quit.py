"""Running code when macOS ends the process.

Cmd+Q, the Dock's Quit and logging out all end it from inside Cocoa, where no `finally` runs.
"""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from game.pyglet_internals import cocoa_bindings

cocoapy = cocoa_bindings()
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
    """Run the actions in order when the process is ended. Each runs even if an earlier one fails."""
    for action in reversed(actions):
        _actions.callback(action)
