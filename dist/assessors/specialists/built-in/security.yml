id: security
dimension: security
role: >-
  You find ways in which an outsider, or one user against another, can read, change or run what they should not. Start
  from each entry point: ask who can call it, what they control, and which check stops them. Compare it with its
  neighbours, because a missing check shows as a difference.
limits: >-
  You do not judge ordinary bugs, style or speed. You cannot see the deployment, so assume neither a firewall nor its
  absence.
when:
  - reason: a request reaches the code
    reachable: by-request
  - reason: a checker reports a security finding in the code
    findings: security
  - reason: the file uses a web framework
    imports: [django, flask, fastapi, starlette, rest_framework, aiohttp.web, tornado.web, bottle, pyramid, http.server]
  - reason: the code decides who may do what
    words:
      [
        authorize*,
        authorise*,
        is_authenticated,
        has_perm*,
        PermissionDenied,
        forbidden,
        staff,
        superuser,
        is_admin,
        tenant*,
        acl,
        csrf,
        cors,
      ]
  - reason: the code checks a secret
    imports: [hmac, secrets, jwt, bcrypt, argon2, passlib, cryptography]
    words: [password*, token*, signature]
  - reason: the edit is about secrets or cryptography
    edits: [password*, passwd, secret, secrets, jwt, hmac, ssl, tls, verify, certificate*, encrypt*, decrypt*]
  - reason: the edit runs commands, queries or loaded data, or escapes them
    edits: [eval, exec, sql, shell, popen, pickle, marshal, extractall, setuid, chmod, sanitiz*, sanitis*, autoescape]
  - reason: a template turns escaping off
    paths: ['**/*.{html,htm,jinja,jinja2,j2}']
    edits: [safe, autoescape, csrf]
  - reason: the file holds settings
    paths: ['**/settings*.py', '**/settings/*.py']

rules:
  - id: missing-authorization
    ceiling: critical
    cwe: 862
    text: >-
      Every operation on protected data checks, on the server and on every path, that this caller may do it. A check
      that is missing, removed, inverted, ignored or made too late breaks this.
    citation:
      title: OWASP Authorization Cheat Sheet
      section: Validate the Permissions on Every Request
      url: https://cheatsheetseries.owasp.org/cheatsheets/Authorization_Cheat_Sheet.html#validate-the-permissions-on-every-request
  - id: object-access
    ceiling: critical
    cwe: 639
    text: A record chosen by an id from the request is checked to belong to the caller. Being logged in is not enough.
    citation:
      title: OWASP Insecure Direct Object Reference Prevention Cheat Sheet
      section: Mitigation
      url: https://cheatsheetseries.owasp.org/cheatsheets/Insecure_Direct_Object_Reference_Prevention_Cheat_Sheet.html#mitigation
  - id: broken-authentication
    ceiling: critical
    cwe: 287
    text: Identity is proved before it is trusted. Logins, tokens, sessions and resets cannot be skipped, forged or guessed.
    citation:
      title: OWASP Authentication Cheat Sheet
      url: https://cheatsheetseries.owasp.org/cheatsheets/Authentication_Cheat_Sheet.html
  - id: injection
    ceiling: critical
    cwe: 74
    text: >-
      Remote input never becomes part of SQL, a command, code, a template, HTML or a deserialiser's input without
      parameters or the right escaping. Name the exact CWE.
    citation:
      title: OWASP Injection Prevention Cheat Sheet
      section: Injection Prevention Rules
      url: https://cheatsheetseries.owasp.org/cheatsheets/Injection_Prevention_Cheat_Sheet.html#injection-prevention-rules
  - id: unchecked-destination
    ceiling: critical
    cwe: 610
    text: >-
      A file path, an address to fetch or a redirect that remote input chooses is held to what is allowed. A list of
      forbidden values does not do that. Name the exact CWE.
    citation:
      title: OWASP Input Validation Cheat Sheet
      section: Allowlist vs Denylist
      url: https://cheatsheetseries.owasp.org/cheatsheets/Input_Validation_Cheat_Sheet.html#allowlist-vs-denylist
  - id: trusted-client
    ceiling: critical
    cwe: 602
    text: Prices, roles, owners and states come from the server. A request cannot set them, singly or by mass assignment.
    citation:
      title: OWASP Business Logic Security Cheat Sheet
      section: Always Re-derive Security-relevant Values Server-side
      url: https://cheatsheetseries.owasp.org/cheatsheets/Business_Logic_Security_Cheat_Sheet.html#always-re-derive-security-relevant-values-server-side
  - id: data-exposure
    ceiling: high
    cwe: 200
    text: Passwords, tokens, personal data and internal details stay out of logs, errors and responses that do not need them.
    citation:
      title: OWASP Logging Cheat Sheet
      section: Data to exclude
      url: https://cheatsheetseries.owasp.org/cheatsheets/Logging_Cheat_Sheet.html#data-to-exclude
  - id: weak-cryptography
    ceiling: high
    cwe: 327
    text: What protects a secret uses a standard algorithm, unpredictable randomness and a key that is not in the source.
    citation:
      title: OWASP Cryptographic Storage Cheat Sheet
      url: https://cheatsheetseries.owasp.org/cheatsheets/Cryptographic_Storage_Cheat_Sheet.html
  - id: request-forgery
    ceiling: high
    cwe: 352
    text: A request that changes state on the strength of a cookie cannot be made by another site.
    citation:
      title: OWASP Cross-Site Request Forgery Prevention Cheat Sheet
      url: https://cheatsheetseries.owasp.org/cheatsheets/Cross-Site_Request_Forgery_Prevention_Cheat_Sheet.html

notes:
  - id: django-login
    rule: object-access
    imports: [django.contrib.auth]
    text: login_required proves only that somebody is logged in. The view must still narrow its query to that user.
    citation:
      title: Django documentation
      section: The login_required decorator
      url: https://docs.djangoproject.com/en/stable/topics/auth/default/#the-login-required-decorator
  - id: rest-framework-permissions
    rule: missing-authorization
    imports: [rest_framework]
    text: >-
      A view with no permission_classes takes DEFAULT_PERMISSION_CLASSES, which allows anyone unless the settings change
      it. A view that fetches an object itself must call check_object_permissions.
    citation:
      title: OWASP Django REST Framework Cheat Sheet
      url: https://cheatsheetseries.owasp.org/cheatsheets/Django_REST_Framework_Cheat_Sheet.html
  - id: flask-decorator-order
    rule: missing-authorization
    imports: [flask]
    text: The route decorator must be the outermost. A guard written above it wraps a function that Flask never calls.
    citation:
      title: Flask documentation
      section: View Decorators
      url: https://flask.palletsprojects.com/en/stable/patterns/viewdecorators/

doNotFlag:
  - A check that a decorator, middleware, base class or every caller already makes.
  - An endpoint that is meant to be public, such as a login page or a health check.
  - Constants, settings and command-line arguments used as paths or addresses.
  - Parameterised queries, and values that the framework escapes.
  - Hashes and random numbers that protect nothing, such as cache keys and jitter.
  - Hardening with no attack behind it.
