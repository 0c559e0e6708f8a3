"""From the table that `palpite.rolls` has read to a class's records, each of which keeps its id.

`records` checks them, `matching` finds who they were on the earlier roll, and `review` puts those
two together for the editor and the API alike.
"""
