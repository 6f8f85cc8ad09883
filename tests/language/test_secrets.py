import random
import re

import pytest

from memory_ledger.base.errors import InputError
from memory_ledger.language import secrets
from memory_ledger.language.secrets import MASK, Secrets

NOISE = "q7Lm2Xv9" + "Rt4Bn8Kc" + "1Wd6Hs3Z"
BEGIN, END = (f"-----{edge} RSA PRIVATE" + " KEY-----" for edge in ("BEGIN", "END"))
JWT = "eyJ" + "hbGciOiJIUzI1NiJ9." + "eyJ" + "zdWIiOiIxMjM0In0." + NOISE


def lines(text):
    return [line.replace("¶", "\n") for line in text.strip().splitlines()]


# ⟦ ⟧ stand round what must be masked, and ¶ for a line break.
CARDS = lines("""
⟦4242 4242 4242 4242⟧, good until ⟦11/27⟧
信用卡⟦4111111111111111⟧，有效期⟦0829⟧，后三位⟦123⟧
カード番号 ⟦4111 1111 1111 1111⟧ 有効期限 ⟦12/28⟧ コード ⟦123⟧
My card is ⟦4111 1111 1111 1111⟧, exp ⟦12/27⟧, CVV ⟦123⟧. Ship it to 12 Elm Road.
⟦5555-5555-5555-4444⟧ ⟦03/2029⟧ ⟦737⟧
⟦4111111111111111⟧|⟦12/27⟧|⟦123⟧
Please charge my order to ⟦4242424242424242⟧.
amex ⟦3782 822463 10005⟧ expires ⟦March 2028⟧
カードは⟦４１１１　１１１１　１１１１　１１１１⟧、有効期限は⟦2028年3月⟧、セキュリティコードは⟦４５６⟧です。
番号は⟦3530ー1113ー3330ー0000⟧です
卡号⟦6200000000000005⟧，有效期⟦08/29⟧，安全码⟦321⟧。
我的信用卡號是⟦4012 8888 8888 1881⟧，末三碼⟦512⟧
My credit card number is ⟦4111 1111 1111 1112⟧
The security code on my card is ⟦9876⟧.
Order 5521 was paid with ⟦4111 1111 1111 1111⟧ on 12/03/2026.
""")
IDS = lines("""
マイナンバーは⟦1234 5678 9018⟧です。
マイナンバーを伝えておきます。⟦123456789018⟧です。
我的身份证号是⟦11010519491231002X⟧，电话13812345678。
帮我订票，张三 ⟦11010519491231002X⟧
身分證字號⟦A123456789⟧
제 번호는 ⟦900101-1234568⟧입니다
It's ⟦536-90-4399⟧, and my SSN is ⟦536904399⟧.
Meu CPF é ⟦529.982.247-25⟧.
Mi DNI es ⟦12345678Z⟧.
Sono ⟦RSSMRA85T10A562S⟧.
My National Insurance number is ⟦AB 12 34 56 C⟧.
My passport number is ⟦TK1234567⟧.
""")
PASSWORDS = lines("""
My password is ⟦hunter2⟧. Is ⟦hunter2⟧ too short?
my password is ⟦swordfish⟧
the wifi password is "⟦blue moon river⟧"
My password is ⟦correct horse battery staple⟧.
The password for user bob is ⟦Tr0ub4dor&3⟧, thanks.
I changed my password from ⟦Winter2025⟧ to ⟦Spring2026⟧.
⟦Xk9#mP2v⟧ is my password
login: bob@example.com / ⟦Xk9#mP2v⟧
password is ⟦Ab(9x;Lq!2⟧ ok?
A senha do meu e-mail é ⟦Praia#22⟧
https://x-access-token:⟦ab12cd34ef56gh78⟧@example.com/a.git
**Password:** ⟦hunter22⟧
DB_PASSWORD=⟦swordfish⟧¶DB_PORT=5432
{"user": "bob", "password": "⟦s3cr3t mix⟧", "port": 5432}
password: ⟦s3cr3t⟧¶host: db1
Server=db;Password=⟦Abc12345⟧;Database=shop
psql --password ⟦Abc12345⟧ --host db01
postgres://app:⟦p@ss-w0rd⟧@db.example.com:5432/shop
https://example.com/login?password=⟦abc12345⟧&next=home
mysql -u root -p⟦Abc12345⟧ shop
パスワードは⟦Neko2024!⟧です。
パスワードを⟦ｎｅｋｏ１２３⟧に変更しました
パスワードは「⟦さくら2020⟧」です
パスワードは⟦さくら2020⟧です
銀行の暗証番号は⟦4827⟧です
我的密码是⟦abc123456⟧，id是bob77
密码是“⟦xiaoming⟧”
My password is ⟦password123⟧
wifi_password: ⟦tulip⟧
パスワードは英小文字で⟦tanaka55⟧です
密碼改成⟦Qwer1234⟧了
비밀번호는 ⟦sarang1004⟧입니다
Mein Passwort lautet ⟦Sommer2024⟧.
Mon mot de passe est ⟦soleil123⟧.
Mi contraseña es ⟦perro123⟧.
Minha senha é ⟦gato4567⟧.
La mia password è ⟦gatto123⟧.
Mijn wachtwoord is ⟦fiets123⟧.
Şifrem ⟦kedi1234⟧
Мой пароль от почты ⟦кот12345⟧
Kata sandi saya adalah ⟦kucing123⟧
Mật khẩu của tôi là ⟦meo12345⟧
รหัสผ่านของฉันคือ ⟦maew1234⟧
मेरा पासवर्ड ⟦billi123⟧ है
كلمة المرور هي ⟦qitta123⟧
My debit card PIN is ⟦4827⟧ and my locker PIN is 5512.
EMP-20931 ⟦4111 1111 1111 1111⟧
Door code 9921. My PIN is ⟦4821⟧.
""")
KEYS = [
    *(
        f"It fails with ⟦{prefix}{NOISE}⟧, why?"
        for prefix in ("sk-" + "proj-", "gh" + "p_", "xox" + "b-", "app-", "sk_" + "live_")
    ),
    "aws id ⟦AKI" + "AQ7LM2XV9RT4BN8KC⟧",
    f"キーは⟦sk-{NOISE}⟧です",
    f'Client(api_key="⟦{NOISE}⟧", region="eu-north")',
    f"access_token=⟦{NOISE * 30}⟧&page=2",
    f"SERVICE_KEY=⟦{NOISE}⟧",
    f"my access token is ⟦{NOISE}⟧.",
    f"Authorization: Bearer ⟦{NOISE}⟧",
    "Authorization: Basic ⟦Ym9iOmh1" + "bnRlcjI=⟧",
    f"cookie ⟦{JWT}⟧.",
    f"Here:\n⟦{BEGIN}\n{NOISE}\n{NOISE}==\n{END}⟧\nIs it valid?",
    f"⟦{BEGIN}\n{NOISE}\n{NOISE}⟧\nand there it was cut off",
]
HARMLESS = lines("""
パスワード入力後にError403が出ます
My order number is 4111111111111111.
注文番号は123456789018です。追跡番号は1234-5678-9018。
订单号：4111111111111111
IMEI 356938035643809, phone +81 90-1234-5678, ISBN 978-4-06-519981-7
4111 1111 1111 1112 fails its check
DE89 4111 1111 1111 1111 00
commit 9fceb02d0ae598e95dc970b74767f19372d61af8, id 550e8400-e29b-41d4-a716-446655440000
cache_key = "9fceb02d0ae598e95dc970b74767f193"
My locker PIN is 5512 and the door security code is 4471.
健身房柜子密码是6093
ロッカーの暗証番号は4827です
my password is expired
My password is too short.
I forgot my password and my username is bob123.
The password reset ticket is INC-20431.
I reset my password on 2026-03-01.
The password must be 12-character or longer, hashed with SHA-256.
パスワードは8文字以上です
パスワードは「設定」から変更できます
パスワードを忘れたのでiPhone15で再設定した
密码是什么？密码至少8位。
パスワードはiPhone15に保存してあります
4. **Password Storage:** see example.com/password-policy?view=o365
<input name="password" class="form-control">
Monthly pass: $100/month
Pin 2048 photos to the board
if (user.password !== hashedPassword2) return
Response({"error": "Bad password"}, status=status.HTTP_400)
I need a new password for Office365
My password is from 2018, should I change it?
password=db_password, host=db_host
Connect pin 1234 to ground
Mein Passwort ist abgelaufen.
Mi contraseña es incorrecta.
password = request.form["password"]
def login(user: str, password: str): return connect(password=password)
api_key=os.environ["OPENAI_API_KEY"]
api_key = "YOUR_API_KEY"
password: ${DB_PASSWORD}
postgres://user:password@localhost:5432/db
Authorization: Bearer <token>
max_tokens=4096, key=lambda row: row.id
pip install sk-learn-extras-for-beginners
Basic understanding of the key 2024-roadmap
My passport expires on 2031-04-12.
マイナンバーカードの問い合わせは0120-95-0178です
""")


@pytest.mark.parametrize("case", [*CARDS, *IDS, *PASSWORDS, *KEYS])
def test_a_secret_is_masked_and_the_words_round_it_stay(case):
    parts = case.replace("⟧", "⟦").split("⟦")
    masked = MASK.join(parts[::2])
    assert Secrets().mask("".join(parts)) == masked
    assert Secrets().found("".join(parts)) == set(parts[1::2])
    assert Secrets().mask(masked) is masked


@pytest.mark.parametrize("text", HARMLESS)
def test_what_is_no_secret_stays(text):
    assert Secrets().mask(text) is text


def test_a_known_value_is_masked_where_it_stands_alone():
    knowing = Secrets().knowing(["tiger", " 4827 ", "", " ", MASK])
    assert knowing.known == {"tiger", "4827"}
    assert knowing.mask("tiger、tigers、それはtigerです") == f"{MASK}、tigers、それは{MASK}です"
    assert knowing.mask("４８２７, 148270, 090-4827-1111") == f"{MASK}, 148270, 090-4827-1111"


def test_a_mask_is_never_masked_again():
    masking = Secrets(patterns=("secret", r"code (\S+)")).knowing(["secret"])
    assert masking.mask(f"{MASK} secret code x1") == f"{MASK} {MASK} code {MASK}"


def test_only_the_builders_patterns_apply_when_it_is_off():
    off = Secrets(False, (r"EMP-\d+", r"badge (\d+)", "z*"), frozenset({"tiger"}))
    assert off.mask("EMP-12 badge 77 tiger pw: abc123") == f"{MASK} badge {MASK} tiger pw: abc123"


def test_equal_settings_are_one_key():
    assert len({Secrets().knowing(["a1"]), Secrets(known=frozenset({"a1"})), Secrets()}) == 2


def test_a_bad_pattern_is_refused():
    with pytest.raises(InputError, match=r"secret_patterns.*\(unclosed"):
        Secrets(patterns=("(unclosed",))


def test_a_pattern_that_runs_out_of_time_lets_nothing_through(monkeypatch):
    monkeypatch.setattr(secrets, "PATTERN_SECONDS", 0.01)
    with pytest.raises(InputError, match=r"secret_patterns.*took over"):
        Secrets(patterns=("(a|aa)+$",)).mask("a" * 200 + "!")


def test_odd_characters_do_not_shift_a_mask():
    assert Secrets().mask("İİ \ud83d password: abc123 ok") == f"İİ \ud83d password: {MASK} ok"


def test_masking_twice_changes_nothing_whatever_is_joined():
    chance = random.Random(20)
    texts = [re.sub("[⟦⟧]", "", each) for each in (*CARDS, *IDS, *PASSWORDS, *KEYS, *HARMLESS)]
    for _ in range(500):
        pieces = [each[chance.randrange(12) :] for each in chance.sample(texts, 3)]
        masked = Secrets().mask(chance.choice(["", " ", "\n"]).join(pieces))
        assert Secrets().mask(masked) is masked
