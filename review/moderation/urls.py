from django.urls import path

from review.moderation.views import appeals, dashboard, grid, groups, history, policy, queue, search

urlpatterns = [
    path("review/", queue.cards, name="queue"),
    path("review/decide/", queue.decide, name="decide"),
    path("review/take-back/<int:pk>/", queue.take_back, name="take-back"),
    path("review/release/", queue.release, name="release"),
    path("review/grid/", grid.grid, name="grid"),
    path("review/cluster/<int:pk>/", grid.cluster, name="cluster"),
    path("review/groups/", groups.group_list, name="groups"),
    path("review/groups/<int:pk>/", groups.group, name="group"),
    path("review/history/", history.verdict_list, name="history"),
    path("review/history/<int:pk>/", history.verdict_page, name="verdict"),
    path("review/history/steps/", history.step_list, name="steps"),
    path("review/history/steps/<int:pk>/", history.step, name="step"),
    path("review/history/placeholders/", history.placeholder_list, name="placeholders"),
    path("review/appeals/", appeals.appeal_list, name="appeals"),
    path("review/appeals/<int:pk>/", appeals.appeal_page, name="appeal"),
    path("review/outcome/<int:pk>/", appeals.listing_outcome, name="listing-outcome"),
    path("review/search/", search.photo_search, name="photo-search"),
    path("review/dashboard/", dashboard.dashboard_page, name="dashboard"),
    path("review/policy/", policy.policy_page, name="policy"),
    path("review/policy/rule/", policy.rule, name="rule"),
    path("review/policy/revert/", policy.revert, name="revert"),
]
