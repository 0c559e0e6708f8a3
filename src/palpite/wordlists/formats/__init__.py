"""A reader for each format. Each gives a `Table`, and leaves its meaning to the later steps."""
