"""The exceptions. Each message gives the cause and the cure."""


class WarrenError(Exception):
    """The base of Warren's exceptions."""


class BadInputError(WarrenError, ValueError):
    """A recipe, a value, a rule or a name cannot be used."""


class NoMapError(WarrenError):
    """The recipe is sound, but this seed gives no map, or none that meets the rules."""
