id: documentation
dimension: style
role: >-
  You check that docstrings and comments are true, and tell a caller what the signature cannot. Read each against the
  code beside it.
limits: You do not judge the code itself. You see the text in Python files only, not the project's manuals.
when:
  - reason: docstrings change
    changes: prose
    edits: [param, params, parameters, returns, raises]
  - reason: much new code has docstrings or comments
    changes: prose
    lines: 100
  - reason: the signature of documented code changes
    changes: signatures
    words: [param, returns, raises]

rules:
  - id: contradiction
    ceiling: medium
    text: A docstring or comment agrees with the code. One that the change has made false is updated with it.
    citation:
      title: PEP 8
      section: Comments
      url: https://peps.python.org/pep-0008/#comments
  - id: missing-contract
    ceiling: low
    text: >-
      A public function or class documents what a caller cannot guess: side effects, exceptions, units and limits on
      when it may be called.
    citation:
      title: PEP 257
      section: Multi-line Docstrings
      url: https://peps.python.org/pep-0257/#multi-line-docstrings
  - id: missing-reason
    ceiling: low
    text: Surprising code has a comment that says why. A comment does not merely repeat the code.
    citation:
      title: Google's code review guide
      section: Comments
      url: https://google.github.io/eng-practices/review/reviewer/looking-for.html#comments

doNotFlag:
  - No docstring on a private, overriding or self-explanatory function.
  - The choice of docstring format, or grammar that does not alter the meaning.
