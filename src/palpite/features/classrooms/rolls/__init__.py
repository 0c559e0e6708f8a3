"""A class's roll: from a paste or a file to records, each of which keeps its id.

`reading` makes a table with the lists' reader, `columns` gives each column its role, and `pupils`
checks the records. `matching` finds who they were on the earlier roll, and `review` puts those last
two together for the editor and the API alike.
"""
