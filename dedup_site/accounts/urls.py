from django.contrib.auth.views import LogoutView
from django.urls import path

from dedup_site.accounts.views import account, merchants, sign_in, users

app_name = "accounts"
urlpatterns = [
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("sso/", sign_in.sign_in_with_provider, name="provider"),
    path("password/", sign_in.forgot_password, name="forgot-password"),
    path("password/<uidb64>/<token>/", sign_in.ChoosePassword.as_view(), name="choose-password"),
    path("account/", account.account, name="account"),
    path("account/tokens/", account.tokens, name="tokens"),
    path("account/tokens/<int:pk>/revoke/", account.revoke_token, name="revoke-token"),
    path("admin/users/", users.users, name="users"),
    path("admin/users/new/", users.new_user, name="new-user"),
    path("admin/users/<int:pk>/", users.user, name="user"),
    path("admin/users/<int:pk>/password-link/", users.password_link, name="password-link"),
    path("admin/users/<int:pk>/revoke-tokens/", users.revoke_tokens, name="revoke-tokens"),
    path("admin/users/<int:pk>/remove-second-factor/", users.remove_second_factor, name="remove-second-factor"),
    path("admin/merchants/", merchants.merchants, name="merchants"),
    path("admin/merchants/new/", merchants.merchant, name="new-merchant"),
    path("admin/merchants/<int:pk>/", merchants.merchant, name="merchant"),
    path("admin/merchants/<int:merchant_id>/account/", users.new_user, name="new-merchant-account"),
    path("admin/merchants/<int:pk>/delete/", merchants.delete_merchant, name="delete-merchant"),
]
