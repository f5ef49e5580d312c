from skirmish.cli.main import app

app(prog_name="skirmish")
