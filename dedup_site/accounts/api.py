from typing import Any, cast

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter
from rest_framework.viewsets import GenericViewSet, ModelViewSet

from catalog.access import IsAdmin
from catalog.models import Merchant
from dedup_site.accounts import links, services
from dedup_site.accounts.models import ApiToken, User
from dedup_site.accounts.tasks import request_deletion

WITHOUT_PUT = ["get", "post", "patch", "delete", "head", "options"]


class TokenSerializer(serializers.ModelSerializer[ApiToken]):
    class Meta:
        model = ApiToken
        fields = ["id", "name", "scope", "hint", "created_at", "last_used_on"]
        read_only_fields = ["hint", "last_used_on"]


class NewTokenSerializer(TokenSerializer):
    token = serializers.CharField(read_only=True, help_text="Shown only in this answer.")

    class Meta(TokenSerializer.Meta):
        fields = [*TokenSerializer.Meta.fields, "token"]


class Tokens(mixins.ListModelMixin, mixins.DestroyModelMixin, GenericViewSet[ApiToken]):
    """Your own API tokens. Deleting one revokes it."""

    permission_classes = [IsAuthenticated]
    lookup_value_converter = "int"
    serializer_class = TokenSerializer
    queryset = ApiToken.objects.none()

    def get_queryset(self) -> QuerySet[ApiToken]:
        return ApiToken.objects.filter(user=cast(User, self.request.user))

    @extend_schema(responses={201: NewTokenSerializer})
    def create(self, request: Request) -> Response:
        payload = TokenSerializer(data=request.data)
        payload.is_valid(raise_exception=True)
        token, secret = services.issue_token(user=cast(User, request.user), **payload.validated_data)
        return Response({**TokenSerializer(token).data, "token": secret}, status=201)


class UserSerializer(serializers.ModelSerializer[User]):
    merchant: Any = serializers.PrimaryKeyRelatedField(
        queryset=Merchant.objects.all(),
        pk_field=serializers.IntegerField(),
        required=False,
        allow_null=True,
        help_text="For the merchant role: a merchant that has no account yet. By default, a new one.",
    )
    new_merchant = serializers.BooleanField(
        write_only=True, required=False, help_text="Make a new merchant although one has the user's name."
    )
    has_second_factor = serializers.BooleanField(read_only=True)
    uses_provider = serializers.BooleanField(read_only=True, help_text="Signs in by single sign-on.")

    class Meta:
        model = User
        fields = [
            *("id", "username", "email", "role", "is_active", "merchant", "new_merchant"),
            *("has_second_factor", "uses_provider", "date_joined", "last_login"),
        ]
        read_only_fields = ["last_login"]

    def save(self, **extra: Any) -> User:
        try:
            self.instance = User.objects.get(pk=super().save(**extra).pk)
        except services.WhichMerchant as question:
            how = _("Send its id as merchant, or new_merchant as true.")
            raise serializers.ValidationError({"merchant": f"{question.message} {how}"}) from question
        return self.instance

    def update(self, instance: User, validated_data: dict[str, Any]) -> User:
        return services.update_account(user=instance, **validated_data)


class NewUserSerializer(UserSerializer):
    class Meta(UserSerializer.Meta):
        read_only_fields = ["last_login", "is_active"]
        extra_kwargs = {"role": {"required": True}}

    def create(self, validated_data: dict[str, Any]) -> User:
        return services.create_account(**validated_data)


class PasswordLinkSerializer(serializers.Serializer[Any]):
    url = serializers.URLField(
        help_text="Where the user chooses a password. It works once, for 24 hours, and ends earlier links."
    )


class Users(
    mixins.ListModelMixin,
    mixins.CreateModelMixin,
    mixins.RetrieveModelMixin,
    mixins.UpdateModelMixin,
    GenericViewSet[User],
):
    """Accounts, for admins. They are suspended and not deleted, so that the verdict log keeps its names."""

    permission_classes = [IsAdmin]
    lookup_value_converter = "int"
    http_method_names = WITHOUT_PUT
    queryset = User.objects.select_related("merchant").prefetch_related("authenticator_set", "socialaccount_set")

    def get_serializer_class(self) -> type[UserSerializer]:
        return NewUserSerializer if self.action == "create" else UserSerializer

    @extend_schema(request=None, responses=PasswordLinkSerializer)
    @action(detail=True, methods=["post"], url_path="password-link")
    def password_link(self, request: Request, pk: int) -> Response:
        return Response({"url": links.password_link(user=self.get_object(), site_url=links.site_url(request))})

    @extend_schema(request=None, responses={204: None})
    @action(detail=True, methods=["post"], url_path="revoke-tokens")
    def revoke_tokens(self, request: Request, pk: int) -> Response:
        self.get_object().api_tokens.all().delete()
        return Response(status=204)

    @extend_schema(request=None, responses={204: None})
    @action(detail=True, methods=["post"], url_path="remove-second-factor")
    def remove_second_factor(self, request: Request, pk: int) -> Response:
        services.remove_second_factor(self.get_object())
        return Response(status=204)


class MerchantAccountSerializer(serializers.ModelSerializer[Merchant]):
    is_being_deleted = serializers.SerializerMethodField()

    class Meta:
        model = Merchant
        fields = ["id", "name", "user", "is_being_deleted"]
        read_only_fields = ["user"]

    def get_is_being_deleted(self, merchant: Merchant) -> bool:
        return hasattr(merchant, "deletion")


class Merchants(ModelViewSet[Merchant]):
    """Merchants, for admins."""

    permission_classes = [IsAdmin]
    lookup_value_converter = "int"
    http_method_names = WITHOUT_PUT
    serializer_class = MerchantAccountSerializer
    queryset = Merchant.objects.select_related("deletion")

    @extend_schema(responses={202: None})
    def destroy(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        """Deletes the merchant's account, listings, photos and vectors, in the background."""
        request_deletion(self.get_object())
        return Response(status=202)


router = SimpleRouter(use_regex_path=False)
router.register("tokens", Tokens, basename="api-token")
router.register("users", Users, basename="api-user")
router.register("merchants", Merchants, basename="api-merchant")
urlpatterns = router.urls
