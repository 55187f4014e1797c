from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from catalog import samples, services
from catalog.access import Role, has_role, is_htmx
from catalog.forms import ProductFilter, ProductForm
from catalog.imports.schedules import troubled_feeds
from catalog.imports.services import retry_product
from catalog.limits import MAX_PHOTOS
from catalog.listing import listings_page
from catalog.models import Merchant, Product, Status
from catalog.photo_store import Upload
from catalog.retelling import retold
from catalog.services import Check
from catalog.views.common import anyone_signed_in, go_to, merchant_or_admin, show_errors, whole_numbers
from ml.photos.decoding import MAX_BYTES

PAGE_SIZE = 50
LIMITS: dict[str, Any] = {"max_photos": MAX_PHOTOS, "max_bytes": MAX_BYTES}


@require_GET
@anyone_signed_in
def index(request: HttpRequest) -> HttpResponse:
    form = ProductFilter(request.GET)
    form.is_valid()  # A filter that makes no sense is left out.
    page = listings_page(Product.objects.visible_to(request.user), page_size=PAGE_SIZE, **form.cleaned_data)
    context = {"form": form, "page": page, "is_filtered": any(form.cleaned_data.values())}
    context |= {"has_samples": samples.has_samples(page.products), "troubled_feeds": troubled_feeds(request.user)}
    return render(request, "catalog/products.html", context | _watch(page.products))


@require_GET
@anyone_signed_in
def states(request: HttpRequest) -> HttpResponse:
    """The badges of the listings on a page, which htmx swaps in place."""
    ids = whole_numbers(request.GET.get("ids", "").split(",")[:PAGE_SIZE])
    products = list(
        Product.objects.visible_to(request.user)
        .filter(pk__in=ids)
        .only("status", "status_reason", "retired_at", "is_off_sale")
    )
    return render(request, "catalog/_states.html", {"products": products} | _watch(products))


def _watch(products: list[Product]) -> dict[str, Any]:
    # A checked listing changes too, when a copy arrives or a moderator decides, but seldom.
    busy = any(product.status == Status.PENDING and not product.retired_at for product in products)
    return {"watched_ids": ",".join(str(product.pk) for product in products), "watch_seconds": 1 if busy else 5}


@require_GET
@anyone_signed_in
def detail(request: HttpRequest, pk: int) -> HttpResponse:
    product = _product(request, pk)
    state = f"{product.status}-{product.photo_revision}-{product.retired_at is None}"
    if is_htmx(request) and request.GET.get("seen") == state:
        return HttpResponse(status=204)  # Nothing is swapped, so an appeal that is being typed stays.
    return render(request, "catalog/product.html", {"product": product, "state": state} | _watch([product]))


@require_http_methods(["GET", "POST"])
@merchant_or_admin
def new(request: HttpRequest) -> HttpResponse:
    form = ProductForm(request.POST or None, name_merchant=has_role(request.user, Role.ADMIN))
    if form.is_valid():
        try:
            return _create(request, form)
        except ValidationError as error:
            show_errors(form, error)
    return render(request, "catalog/product_form.html", {"form": form} | LIMITS)


def _create(request: HttpRequest, form: ProductForm) -> HttpResponse:
    if "images" not in request.FILES:
        raise ValidationError(_("Add at least one photo."))
    merchant = services.acting_merchant(request.user, form.cleaned_data.get("merchant_name", ""))
    if merchant is None:
        raise ValidationError({"merchant_name": _("Name the merchant whose product this is.")})
    return _save(request, form, merchant, form.cleaned_data["sku"], _refuse_known)


def _refuse_known(stored: Product | None) -> None:
    if stored:
        raise ValidationError(
            {
                "sku": _("“%(title)s” already has this SKU. Edit that listing, or choose another SKU.")
                % {"title": stored.title}
            }
        )


@require_http_methods(["GET", "POST"])
@merchant_or_admin
def edit(request: HttpRequest, pk: int) -> HttpResponse:
    product = _product(request, pk)
    form = ProductForm(request.POST or None, instance=product)

    def check(stored: Product | None) -> None:
        form.refuse_clashes(services.still_there(product, stored))

    if form.is_valid():
        try:
            return _save(request, form, product.merchant, product.sku, check)
        except ValidationError as error:
            show_errors(form, error)
    return render(request, "catalog/product_form.html", {"form": form, "product": product} | LIMITS)


def _save(request: HttpRequest, form: ProductForm, merchant: Merchant, sku: str, check: Check) -> HttpResponse:
    uploads = [Upload.of_file(file.name or "", file) for file in request.FILES.getlist("images")]
    drop = whole_numbers(request.POST.getlist("remove"))
    # Sent only if a photo was moved: the id of each stored photo, and "new" for each upload in its turn.
    new = iter(uploads)
    order = [next(new, 0) if place == "new" else sum(whole_numbers([place])) for place in request.POST.getlist("order")]
    saved = services.save_product(
        merchant=merchant, sku=sku, uploads=uploads, add=True, drop=drop, order=order, check=check, **form.details()
    )
    for refusal in saved.refused:
        messages.error(request, _("%(refusal)s. Everything else was saved.") % {"refusal": retold(refusal)})
    if not saved.refused:
        messages.success(request, "Saved.")
    return go_to(request, saved.product.get_absolute_url())


@require_POST
@anyone_signed_in
def delete(request: HttpRequest) -> HttpResponse:
    chosen = Product.objects.visible_to(request.user).filter(pk__in=whole_numbers(request.POST.getlist("ids")))
    ids = list(chosen.values_list("pk", flat=True))
    services.delete_products(ids)
    deleted = ngettext("Deleted %(count)s listing.", "Deleted %(count)s listings.", len(ids))
    messages.success(request, deleted % {"count": len(ids)})
    return redirect("catalog:products")


@require_POST
@merchant_or_admin
def retry(request: HttpRequest, pk: int) -> HttpResponse:
    product = _product(request, pk)
    try:
        return redirect(retry_product(product=product, user=request.user))
    except ValidationError as error:
        messages.info(request, error.message)
        return redirect(product)


@require_POST
@merchant_or_admin
def sample_catalogue(request: HttpRequest) -> HttpResponse:
    if "remove" in request.POST:
        samples.remove_samples(Product.objects.visible_to(request.user))
        messages.success(request, _("The sample listings are removed."))
        return redirect("catalog:products")
    try:
        count = samples.load_samples(services.acting_merchant(request.user))
        messages.success(
            request,
            _("Added %(count)s sample listings. The copies among them go to the review queue.") % {"count": count},
        )
    except ValidationError as error:
        messages.info(request, error.message)
    return redirect("home")


def _product(request: HttpRequest, pk: int) -> Product:
    return get_object_or_404(Product.objects.visible_to(request.user).with_photos().select_related("merchant"), pk=pk)
