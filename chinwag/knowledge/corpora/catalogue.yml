# The corpora that `chinwag data get` knows. Each of `files` is fetched from `address`, and has one
# of three kinds of checksum:
#   sha256    of the file
#   git       the file's id in the pinned commit, as `git hash-object` gives it
#   contents  for GitHub's archives, whose bytes may change: the SHA-256 of a sorted "PATH ID" line
#             for each file that `read` matches
# `read` chooses the files that hold each dialogue once. `megabytes` is rough where the makers
# publish no size.

self-dialogue:
  use: replies
  credit: Fainberg et al., "Talking to myself", 2018
  licence: BSD 3-Clause
  allows_commercial_use: true
  megabytes: 10
  address: https://github.com/jfainberg/self_dialogue_corpus/archive
  files:
    113a1b0ff10308f1227c13a4aaded9bc85577816.zip: contents:017e57377b97a1f2bc55f9c8de2039fcd2b3d9d2ca81ce309bdcca0651c077cb
  read: [blocked_workers.txt, corpus/*/*.csv]

topical-chat:
  use: replies
  credit: Gopalakrishnan et al., "Topical-Chat", Interspeech 2019
  licence: CDLA-Sharing 1.0
  allows_commercial_use: true
  megabytes: 76
  address: https://raw.githubusercontent.com/alexa/Topical-Chat/7c939229cbcf6f55f6977b341a5a2f2fe982d53f
  files:
    conversations/test_freq.json: git:3731e2c97d09b97c1c818f684c00b6ad2dc9a3b9
    conversations/test_rare.json: git:2bc6ab5811452a50570be2cf8c1bdf7b66318508
    conversations/train.json: git:b9d7bcbc71ce9a30dd681242c9b849edb3b54055
    conversations/valid_freq.json: git:31ef8dedd366bd98552b12b2d8d423fc8a357801
    conversations/valid_rare.json: git:9c9fed4696e94248b4c5c475cd3a4d6af9dd3bc5
  read: [conversations/*.json]

personachat:
  use: replies
  credit: Zhang et al., "Personalizing Dialogue Agents", ACL 2018, as released for ConvAI2
  licence: CC BY 4.0
  allows_commercial_use: true
  address: https://dl.fbaipublicfiles.com/parlai/convai2
  files:
    convai2_fix_723.tgz: sha256:d0ae89defe2fd0b0a4221eaa642a457d7d40cef475f54798119c7f3b8dd9361d
  read: ["*_self_original_no_cands.txt"]

sgd:
  use: contexts
  credit: Rastogi et al., "The Schema-Guided Dialogue Dataset", AAAI 2020
  licence: CC BY-SA 4.0
  allows_commercial_use: true
  megabytes: 35
  address: https://github.com/google-research-datasets/dstc8-schema-guided-dialogue/archive
  files:
    e852981ae34990f4358979625854259302feaa78.zip: contents:45b31ce9fc86c67b7eea14548a3c363eaf3cde9aad9d6bfeae70b46c79b7a1bf
  read: [dialogues_*.json]

multiwoz:
  use: contexts
  credit: Budzianowski et al., "MultiWOZ", EMNLP 2018; version 2.2 by Zang et al., 2020
  licence: MIT
  allows_commercial_use: true
  megabytes: 216
  address: https://raw.githubusercontent.com/budzianowski/multiwoz/fe0c8e65cfcd8462bd33c86e35f21addc84ca82b/data/MultiWOZ_2.2
  files:
    dev/dialogues_001.json: git:994fec69745c3dfd469835e90bf5cba2d1c4af47
    dev/dialogues_002.json: git:90e368c50db6bb8d6fbec2fa396e71396ca5a3f7
    test/dialogues_001.json: git:fd420005cc9dc259892f541b001d9d48608bd38d
    test/dialogues_002.json: git:8ce97bc17acc3d1105d92d8d936520b8c93892ba
    train/dialogues_001.json: git:1ab08d377750e83493095b0eb1249df81a99ba21
    train/dialogues_002.json: git:d182eae43341a44ebe3807ed61e829d73dc34a84
    train/dialogues_003.json: git:2544e4c90a5eeef4c290fe2cf0c4c4d70c4f69ff
    train/dialogues_004.json: git:ec487da741ebc423770ae2d09c9cb5c70b81bd1f
    train/dialogues_005.json: git:34d733cbc334bb39c79e6f06652b1d1aa997307e
    train/dialogues_006.json: git:8d390b5dac386dd87c927eafaec63699fde304ea
    train/dialogues_007.json: git:ee6a677c78d8416779840e2dd306d668851061b6
    train/dialogues_008.json: git:cf849daab0a6f0caa3f543a6f6d171e443a80dce
    train/dialogues_009.json: git:ee088d84d2c274c6f3fb3e119346bfd3321c986e
    train/dialogues_010.json: git:8b6252a34be01fa9500511dc5cc30121cb1ac7f7
    train/dialogues_011.json: git:c24eb2c071e3d2ab3f12f742eb591a2526d0c19f
    train/dialogues_012.json: git:89937591b044fa964a0430480cd9f91dfc681a6a
    train/dialogues_013.json: git:c39aa0c69fda70278ff37de94f2189f2bb3f9e69
    train/dialogues_014.json: git:d0399d022e916ae79b40df7adb92cb17fe97ad57
    train/dialogues_015.json: git:e1db3d9ab1475ffffd725d1e8326f7b1df2adf38
    train/dialogues_016.json: git:079e9f5881429c398626c8615cb979b67c46329d
    train/dialogues_017.json: git:2cdad94fbcbf80c21e67cb57d40eece195fe3181
  read: [dialogues_*.json]

dailydialog:
  use: replies
  credit: Li et al., "DailyDialog", IJCNLP 2017
  licence: CC BY-NC-SA 4.0
  allows_commercial_use: false
  megabytes: 4
  address: http://yanran.li/files
  files:
    ijcnlp_dailydialog.zip: sha256:c641e88cbf21fd7c1b57289387f9107d33fe8685a2b37fe8066b82776535ea89
  read: [dialogues_text.txt]

empathetic-dialogues:
  use: replies
  credit: Rashkin et al., "Towards Empathetic Open-domain Conversation Models", ACL 2019
  licence: CC BY-NC 4.0
  allows_commercial_use: false
  megabytes: 28
  address: https://dl.fbaipublicfiles.com/parlai/empatheticdialogues
  files:
    empatheticdialogues.tar.gz: sha256:56f234d77b7dd1f005fd365bb17769cfe346c3c84295b69bc069c8ccb83be03d

conceptnet:
  use: assertions
  credit: Speer, Chin and Havasi, "ConceptNet 5.5", AAAI 2017; version 5.7 from conceptnet.io
  licence: CC BY-SA 4.0
  allows_commercial_use: true
  megabytes: 498
  address: https://s3.amazonaws.com/conceptnet/downloads/2019/edges
  files:
    conceptnet-assertions-5.7.0.csv.gz: sha256:accd65fe94038584295574ddc26e1500c1919c8c4532bf771811cafd0948af7e
