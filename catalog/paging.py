from rest_framework.pagination import CursorPagination


class CursorPages(CursorPagination):
    """How every API list is paged. Subclass it for another order."""

    ordering: str | tuple[str, ...] = "id"
    page_size = 100
    page_size_query_param = "page_size"
    max_page_size = 1000
