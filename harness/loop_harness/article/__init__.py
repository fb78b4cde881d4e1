"""Fact-checks what a document says about the order of its JavaScript snippets.

readers/ turn a file into blocks. snippets.py finds the programs among them, and runs.py asks the
oracle for their orders. forms/ read statements from the text by looking for the programs' own
lines; pairing.py says which text belongs to which program. judge.py gives the verdict, doubts.py
the reasons to hold it back, and findings.py the evidence.
"""
