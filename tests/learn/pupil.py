"""A pupil who does whatever the lesson says."""

from tests.web.helpers import make_move, offered_moves, press, until

NEXT = ".lesson .button:not([hidden])"
_WAITS = {
    "result": 'dialog[open][data-name="result"]',
    "sheet": 'dialog[open][data-name="round"]',
    "read": NEXT,
    "move": '.board[data-state="turn"]',
}


def waiting_for(page):
    script = "(waits) => waits.find(([, selector]) => document.querySelector(selector))?.[0]"
    return until(page, script, list(_WAITS.items()))


def page_id(page):
    return page.evaluate("document.querySelector('.lesson').dataset.page")


def follow(page, how="click"):
    """Yields each page's id while it is shown, then does as it says."""
    while (wait := waiting_for(page)) != "result":
        if wait != "sheet":
            yield page_id(page)
        if wait == "move":
            make_move(page, how, offered_moves(page)[0])
        elif how == "keys":
            page.keyboard.press("Enter")
        else:
            press(page, NEXT if wait == "read" else 'dialog[open] [data-value="next"]', how)
