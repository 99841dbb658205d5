"""Pattern Lab: its labs, files, command line and window."""
