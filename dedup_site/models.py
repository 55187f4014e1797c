from django.db import models


class MerchantDeletion(models.Model):
    """A merchant that a worker is to delete. The row goes last, so a worker that dies leaves it for the next."""

    merchant = models.OneToOneField("catalog.Merchant", models.CASCADE, primary_key=True, related_name="deletion")
    requested_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Deletion of merchant {self.merchant_id}"
