from django.dispatch import Signal

# Sent with `product_ids`, inside the transaction, for checked listings that lost an undecided pair to a
# deleted listing or a placeholder. Pairs are bounded, so that pair may have been their only link to other copies.
recheck_needed = Signal()
