"""One command of the referee's, as it is carried out."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from farstride.engine.forms.inputs import read_inputs
from farstride.engine.log.event import Event, written
from farstride.engine.log.tools import Form
from farstride.engine.records import Json
from farstride.expedition.play import Running
from farstride.expedition.turn import Turn
from farstride.exploring.world import World
from farstride.maps.grid import Hex
from farstride.maps.hexmap import hex_on

if TYPE_CHECKING:
    from farstride.messages.play import CommandResult


class Work:
    """Each event is folded as it is added, so that the next is made from the campaign as it is by then."""

    def __init__(self, apply: Callable[[Running, Event], Running], running: Running, command: Json) -> None:
        self._apply, self.running, self.command = apply, running, Event(command)
        self.events: list[Json] = []

    @property
    def world(self) -> World:
        assert self.running.state.world
        return self.running.state.world

    @property
    def hex(self) -> Hex:
        return hex_on(self.world.named, self.command.data.get("hex"), "hex")

    def turn(self) -> Turn:
        return Turn(self.running.procedure, self.running.state, self.command.data)

    def add(self, *events: Json) -> None:
        for event in map(written, events):
            self.running = self._apply(self.running, Event(event))
            self.events.append(event)

    def take_stock(self) -> None:
        """The party looks around, and thinks again about its way, after the world or its own map has changed."""
        turn = self.turn()
        turn.look()
        turn.think_again()
        self.add(*turn.events)

    def with_form(self, form: Form, use: Callable[[Any], None]) -> "CommandResult":
        """Asks for a form's values, or uses them. Those that are left out stay as the form has them.

        So do those that are as they were `shown`, since another tab may have changed them meanwhile.
        """
        if "values" not in self.command.data:
            return {"form": form}
        shown, given = Event(self.command.data.get("shown")).data, self.command.part("values").data
        changed = {name: value for name, value in given.items() if name not in shown or value != shown[name]}
        use(read_inputs(form.record, form.values | changed, self.running.book))
        return self.result()

    def result(self) -> "CommandResult":
        return {"events": self.events} if self.events else {}
