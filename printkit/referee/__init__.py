"""Plays a record's steps by its game's rules, and gives the verdict."""
