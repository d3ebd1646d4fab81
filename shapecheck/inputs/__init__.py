"""Readers of what lies around a program: configs, launch lines and the headers of data files.

They take files as data. Nothing is run, constructed, unpickled or downloaded.
"""
