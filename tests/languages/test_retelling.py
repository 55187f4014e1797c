import re
from string import Formatter

import pytest
from django.utils import translation

from catalog.retelling import retold
from ml.compare.evidence import Evidence
from ml.titles import text
from tests.languages.catalogues import LOCALES, translations


@pytest.fixture(autouse=True)
def in_chinese():
    translation.activate("zh-hans")


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        (Evidence(True, mirrored=True, quarter_turns=2).reasons()[0], "同图，镜像翻转，上下颠倒"),
        (text.compare("Soap 500 ml", [], "Soap 750 ml", []).reasons[0], "容量不同：“500 ml”和“750 ml”"),
        (
            "No photo could be read. https://x.example/a, b.jpg: the server answered 404 Not Found; "
            "c: d.jpg: the file is empty.",
            "所有图片都无法读取。https://x.example/a, b.jpg：服务器返回 404 Not Found；c：d.jpg：文件为空。",
        ),
        (
            "The price “1,2,3” is not a price. Write it like 1299.50.",
            "价格“1,2,3”不是有效的价格。请写成 1299.50 的形式。",
        ),
        ("Duplicate: “same photo” and “{price}, %s”", "重复：“same photo”和“{price}, %s”"),
        ("Hidden (stolen photo): a deleted merchant's listing", "已隐藏（盗图）：已删除商家的商品"),
        (
            "Variant: 1,200 pairs among 51 listings (2 more were no longer open)",
            "变体：51 件商品中的 1,200 对（另有 2 对已不再待审）",
        ),
        ("Rule 3 (score from 99.0%) confirmed pairs", "规则 3（得分不低于 99.0%）确认了商品对"),
        ("Building the index", "构建索引"),
        # As the first release wrote it.
        ("Its photos: there are more than the limit of 20.", "其图片超过了 20 张的上限。"),
    ],
)
def test_stored_text_is_retold_around_other_peoples_words(english, chinese):
    assert retold(english) == chinese
    with translation.override("en"):
        assert retold(english) == english


@pytest.mark.parametrize("unknown", ["", "Blue mug, price: low", "CUDA is out of memory.", "a: b, " * 39, "a: " * 5000])
def test_what_no_wording_explains_stays_as_it_is(unknown):
    assert retold(unknown) == unknown


def test_every_wording_is_recognised():
    for message in filter(lambda message: message.id, translations(LOCALES[0], "stored")):
        fields = {name: "mirrored" if nested else 7 for _, name, _, nested in Formatter().parse(message.id) if name}
        if message.id != "{first!s} {rest!s}":  # Its first part is a sentence.
            english = message.id.format(**fields)
            assert set(re.findall("[a-z]{2,}", retold(english))) <= set(re.findall("[a-z]{2,}", message.string)), (
                english
            )
