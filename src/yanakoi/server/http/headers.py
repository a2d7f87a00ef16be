"""The headers that every answer carries."""

_POLICY = (
    b"default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    b"form-action 'self'; frame-ancestors 'none'"
)
# The site's worker compiles WebAssembly, which is not the `eval` of JavaScript, and reads what it unpacked.
_SITE_POLICY = _POLICY + b"; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' blob:"
_OTHERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
FOR_PAGES = [(b"content-security-policy", _POLICY), *_OTHERS]
FOR_SITE = [(b"content-security-policy", _SITE_POLICY), *_OTHERS]
FOR_API = [*FOR_PAGES, (b"cache-control", b"no-store")]
