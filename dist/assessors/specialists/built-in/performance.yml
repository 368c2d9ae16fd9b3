id: performance
dimension: maintainability
role: >-
  You find work that grows with the data or the traffic until it hurts. Ask how often the code runs and how large its
  input can become.
limits: You do not judge correctness, security or style. You have no measurements, so argue from growth, not from speed.
when:
  - reason: a query or remote call is edited in code that loops
    edits: &remote [objects, queryset, execute, executemany, fetchall, cursor, select_related, prefetch, urlopen, httpx]
    words: &loop [for, while]
  - reason: a loop is edited in code that queries
    edits: *loop
    words: *remote
  - reason: asynchronous code may wait or read
    edits: [sleep, requests, urlopen, subprocess, objects, readlines]
    words: [async]
  - reason: much new code loops or collects
    edits: [for, while, sorted, readlines, deepcopy]
    lines: 150

rules:
  - id: repeated-round-trip
    ceiling: high
    text: A query or remote call is not made once for each item when one call could serve them all.
    citation:
      title: Django documentation
      section: Retrieve everything at once if you know you will need it
      url: https://docs.djangoproject.com/en/stable/topics/db/optimization/#retrieve-everything-at-once-if-you-know-you-will-need-it
  - id: blocked-event-loop
    ceiling: high
    text: A coroutine does not sleep, wait on blocking I/O or compute at length, since every other task waits with it.
    citation:
      title: Developing with asyncio
      section: Running Blocking Code
      url: https://docs.python.org/3/library/asyncio-dev.html#running-blocking-code
  - id: costly-algorithm
    ceiling: medium
    text: >-
      The algorithm and data structure suit the size of the input: no list searched inside a loop, and no costly work
      repeated with the same result.
    citation:
      title: Python Programming FAQ
      section: My program is too slow. How do I speed it up?
      url: https://docs.python.org/3/faq/programming.html#my-program-is-too-slow-how-do-i-speed-it-up
  - id: unbounded-load
    ceiling: high
    text: A table or file of unbounded size is not loaded whole to filter, count or take a part of it.
    citation:
      title: Django documentation
      section: Do database work in the database rather than in Python
      url: https://docs.djangoproject.com/en/stable/topics/db/optimization/#do-database-work-in-the-database-rather-than-in-python

notes:
  - id: django-relations
    rule: repeated-round-trip
    imports: [django]
    text: >-
      The first use of a foreign key on an object costs a query, and related.all() costs one at each call, unless
      select_related or prefetch_related fetched them.
    citation:
      title: Django documentation
      section: Understand cached attributes
      url: https://docs.djangoproject.com/en/stable/topics/db/optimization/#understand-cached-attributes
  - id: django-bulk
    rule: repeated-round-trip
    imports: [django]
    edits: [save, create]
    text: Many rows can be written in a few statements with bulk_create and its kin.
    citation:
      title: Django documentation
      section: Use bulk methods
      url: https://docs.djangoproject.com/en/stable/topics/db/optimization/#use-bulk-methods

doNotFlag:
  - Loops over a small or fixed collection.
  - Code that runs once, such as start-up, a migration or a one-off script.
  - Savings of a constant factor, or a cache with no sign that one is needed.
