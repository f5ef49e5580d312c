"""What an import says that it did."""

from skirmish.engine.wording import counted


class Report(list[str]):
    """Sentences for the user, one for each kind of repair."""

    def tell(self, verb: str, count: int, noun: str, rest: str) -> None:
        """Add one such as "Dropped 3 lights of no range.", unless the count is 0."""
        if count:
            self.append(f"{verb} {counted(count, noun)} {rest}.")
