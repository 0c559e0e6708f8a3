"""A debugger for Cesar, with no front end of its own.

`program` turns files into memory and a listing. `timeline` steps a machine forwards and back, and
`session` decides when to stop it, with the help of `mistakes`. `worker` speaks for it all in a
worker, with the next `operands`, and `threads` adds what a server's worker needs: it also asks
the grader for a `scenario_start`.
"""
