"""What threads must share."""

from threading import Lock

RENDERING = Lock()
"""Shared art is cached, and told apart by identity, so two threads must not each make their own."""
