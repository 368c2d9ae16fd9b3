"""Free shipping does not make the goods free."""

from shop import carts, create_app
from shop.db import get_db


def test_a_large_cart_costs_at_least_its_items():
    """With or without shipping."""
    app = create_app()
    app.config["DATABASE"] = ":memory:"
    with app.app_context():
        get_db().executescript(
            "CREATE TABLE cart_items (cart_id, cents); INSERT INTO cart_items VALUES (1, 6000);"
        )
        assert carts.total_cents(1) >= 6000
