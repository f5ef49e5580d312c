"""What an import says that it did."""

from skirmish.engine.wording import counted


class Report(list[str]):
    def tell(self, verb: str, count: int, noun: str, rest: str) -> None:
        if count:
            self.append(f"{verb} {counted(count, noun)} {rest}.")
