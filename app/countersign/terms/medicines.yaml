# Model-written; no clinician has reviewed it. ATC codes are the WHO's.
# A medicine that is not here is listed on the review as not recognised.

ingredients:
  atorvastatin: {atc: C10AA05, group: statin, names: [atorva, lipitor, sortis, tahor, torvast, atorlip, totalip, 立普妥, 阿托伐他汀]}
  rosuvastatin: {atc: C10AA07, group: statin, names: [rosuva, crestor, ezallor, rosuvas, 冠脂妥, 瑞舒伐他汀]}
  simvastatin: {atc: C10AA01, group: statin, names: [simva, zocor, 辛伐他汀]}
  pravastatin: {atc: C10AA03, group: statin, names: [prava, pravachol, mevalotin, 普伐他汀]}
  lovastatin: {atc: C10AA02, group: statin, names: [mevacor, altoprev, 洛伐他汀]}
  fluvastatin: {atc: C10AA04, group: statin, names: [fluva, lescol, 氟伐他汀]}
  pitavastatin: {atc: C10AA08, group: statin, names: [pitava, livalo, livazo, 力清之, 匹伐他汀]}
  ezetimibe: {atc: C10AX09, names: [zetia, ezetrol, ezetimib, ezetimiba, 依折麦布]}
  bempedoic acid: {atc: C10AX15, names: [bempedoic, nexletol, nilemdo]}
  evolocumab: {atc: C10AX13, group: PCSK9 inhibitor, names: [repatha]}
  alirocumab: {atc: C10AX14, group: PCSK9 inhibitor, names: [praluent]}
  inclisiran: {atc: C10AX16, group: PCSK9 inhibitor, names: [leqvio]}
  fenofibrate: {atc: C10AB05, group: fibrate, names: [tricor, lipanthyl, lipidil, fenofibric acid, trilipix, fibricor, antara]}
  gemfibrozil: {atc: C10AB04, group: fibrate, names: [lopid]}
  bezafibrate: {atc: C10AB02, group: fibrate, names: [bezalip]}
  omega-3: {atc: C10AX06, names: [vascepa, vazkepa, icosapent, omacor, lovaza]}
  colestyramine: {atc: C10AC01, names: [cholestyramine, questran]}
  colesevelam: {atc: C10AC04, names: [welchol, cholestagel]}
  nicotinic acid: {atc: C10AD02, names: [niacin, niaspan]}

  clarithromycin: {atc: J01FA09, names: [biaxin, klacid, klaricid, prevpac]}
  erythromycin: {atc: J01FA01, names: [erythrocin, ees, ery-tab]}
  itraconazole: {atc: J02AC02, names: [sporanox]}
  ketoconazole: {atc: J02AB02, names: [nizoral]}
  posaconazole: {atc: J02AC04, names: [noxafil]}
  voriconazole: {atc: J02AC03, names: [vfend]}
  ritonavir: {atc: J05AE03, names: [norvir, kaletra, paxlovid, darunavir/r, atazanavir/r, lopinavir/r, lpv/r, drv/r, atv/r, nirmatrelvir/r]}
  cobicistat: {atc: V03AX03, names: [tybost, genvoya, stribild, symtuza, prezcobix, rezolsta, evotaz]}
  ciclosporin: {atc: L04AD01, names: [cyclosporine, cyclosporin, neoral, sandimmun, sandimmune, gengraf, csa]}
  danazol: {atc: G03XA01}
  verapamil: {atc: C08DA01, names: [isoptin, calan, verelan, tarka]}
  diltiazem: {atc: C08DB01, names: [cardizem, tiazac, tildiem, herbesser, dilzem, adizem, cartia]}
  dronedarone: {atc: C01BD07, names: [multaq]}
  amiodarone: {atc: C01BD01, names: [cordarone, pacerone]}
  amlodipine: {atc: C08CA01, names: [norvasc, istin, exforge, lotrel, sevikar, azor, twynsta, coveram, amlor, tribenzor, 脈優]}
  ranolazine: {atc: C01EB18, names: [ranexa]}

  aspirin: {atc: B01AC06, names: [acetylsalicylic acid, bokey]}
  clopidogrel: {atc: B01AC04, names: [plavix]}
  ticagrelor: {atc: B01AC24, names: [brilinta, brilique]}
  warfarin: {atc: B01AA03, names: [coumadin]}
  apixaban: {atc: B01AF02, names: [eliquis]}
  rivaroxaban: {atc: B01AF01, names: [xarelto]}
  paracetamol: {atc: N02BE01, names: [acetaminophen]}
  metformin: {atc: A10BA02, names: [glucophage]}
  empagliflozin: {atc: A10BK03, names: [jardiance]}
  dapagliflozin: {atc: A10BK01, names: [farxiga, forxiga]}
  semaglutide: {atc: A10BJ06, names: [ozempic, wegovy, rybelsus]}
  insulin: {atc: A10A}
  bisoprolol: {atc: C07AB07, names: [concor]}
  metoprolol: {atc: C07AB02}
  carvedilol: {atc: C07AG02}
  lisinopril: {atc: C09AA03}
  ramipril: {atc: C09AA05}
  losartan: {atc: C09CA01, names: [cozaar]}
  valsartan: {atc: C09CA03, names: [diovan]}
  hydrochlorothiazide: {atc: C03AA03, names: [hctz]}
  furosemide: {atc: C03CA01, names: [lasix]}
  spironolactone: {atc: C03DA01}
  levothyroxine: {atc: H03AA01}
  omeprazole: {atc: A02BC01}
  allopurinol: {atc: M04AA01}

# Ingredients in the order in which the pack gives their strengths.
combinations:
  vytorin: [ezetimibe, simvastatin]
  inegy: [ezetimibe, simvastatin]
  atozet: [ezetimibe, atorvastatin]
  liptruzet: [ezetimibe, atorvastatin]
  roszet: [rosuvastatin, ezetimibe]
  zenon: [rosuvastatin, ezetimibe]
  nexlizet: [bempedoic acid, ezetimibe]
  nustendi: [bempedoic acid, ezetimibe]
  triveram: [atorvastatin, amlodipine]
  caduet: [amlodipine, atorvastatin]

groups:
  statin: [statin, statins, hmg-coa reductase inhibitor, hmg-coa reductase inhibitors, 他汀]
  PCSK9 inhibitor: [pcsk9 inhibitor, pcsk9 inhibitors, pcsk9i, pcsk9]
  fibrate: [fibrate, fibrates]

# An ingredient that comes in one strength, which tells a combination's two numbers apart.
only_strength_mg: {ezetimibe: 10}
