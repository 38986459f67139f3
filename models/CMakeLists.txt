plumbline_subfolders(.)
