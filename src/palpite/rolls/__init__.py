"""Reading a class's roll from a paste or a file, as schools export it.

`reading` makes a table with the lists' reader, `columns` gives each column its role, and `rows`
tells the students from the other lines.
"""
