"""Dropping data on a window by X11's protocol, XDND, as a file manager does."""

from contextlib import closing

from Xlib import X, Xatom, display
from Xlib.protocol import event

from tests.support.commands import wait_for

_VERSION = 5
FILES = "text/uri-list"


def drop(screen, path, types):
    """Offer a file in each of these types to the window that has the focus, and let go of it there."""
    with closing(display.Display(screen.display)) as server:
        atom, target = server.intern_atom, server.get_input_focus().focus
        source = server.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
        source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
        offered = [atom(name) for name in types]
        source.change_property(atom("XdndTypeList"), Xatom.ATOM, 32, offered)

        def send(name, *values):
            data = [source.id, *values, 0, 0, 0, 0][:5]
            target.send_event(event.ClientMessage(window=target, client_type=atom(name), data=(32, data)))
            server.flush()

        def receive():
            wait_for(server.pending_events)
            return server.next_event()

        send("XdndEnter", _VERSION << 24 | (len(offered) > 3), *offered)
        send("XdndPosition", 0, 300 << 16 | 300, X.CurrentTime, atom("XdndActionCopy"))
        receive()  # The target says whether it accepts.
        send("XdndDrop")
        if FILES in types:
            request = receive()
            request.requestor.change_property(
                request.property, request.target, 8, f"{path.as_uri()}\r\n".encode()
            )
            fields = {
                name: getattr(request, name)
                for name in ("time", "requestor", "selection", "target", "property")
            }
            request.requestor.send_event(event.SelectionNotify(**fields))
        server.sync()
