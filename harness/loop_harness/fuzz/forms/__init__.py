"""The statements that generated programs are made of."""

from loop_harness.fuzz.forms import library, loop

FORMS = loop.FORMS + library.FORMS
