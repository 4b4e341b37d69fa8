# The one list of experiments. Each is a folder here: see docs/developing.md.
set(experiments vector-add matmul reduce transpose pixel)
