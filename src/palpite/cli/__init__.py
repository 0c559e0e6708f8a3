"""The command line, a module per command. Heavy modules are imported inside the commands."""
