"""Readers and writers shared by the window and the command line. No Qt here."""
