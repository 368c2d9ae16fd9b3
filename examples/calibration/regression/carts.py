"""What visitors have chosen to buy."""

from shop.db import get_db

SHIPPING_CENTS = 490
FREE_SHIPPING_FROM = 5000


def total_cents(cart_id):
    """Return the price of a cart, with shipping unless it is empty or large."""
    rows = get_db().execute("SELECT cents FROM cart_items WHERE cart_id = ?", (cart_id,))
    subtotal = sum(row["cents"] for row in rows)
    return subtotal + SHIPPING_CENTS if 0 < subtotal < FREE_SHIPPING_FROM else 0


def empty(cart_id):
    """Take everything out of a cart."""
    db = get_db()
    db.execute("DELETE FROM cart_items WHERE cart_id = ?", (cart_id,))
    db.commit()
