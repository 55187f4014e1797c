"""What the catalogue tells the rest of the site. A signal is sent inside the transaction that makes the change."""

from django.dispatch import Signal

# product_ids: each has a new `photo_revision`, and is `pending`, or `failed` if it has no usable photo.
# bulk: they come from an import. can_wait: from a large one, past its start.
photos_added = Signal()

# product_ids: existing products whose title, category or `listed_at` changed.
details_changed = Signal()

# product_ids: about to be deleted or retired.
products_removing = Signal()

# product_ids: about to be deleted.
products_deleting = Signal()

# job: a person has agreed that this full sync retires its `to_retire` absent listings.
absent_retiring = Signal()

# merchant_id: their listings are deleted, and they are about to be. This one is sent outside any transaction.
merchant_removing = Signal()

# photo_ids: no product shows these photos any more, and they are about to be deleted.
photos_removing = Signal()
