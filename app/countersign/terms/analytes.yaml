# Model-written; no clinician has reviewed it.
#
# units: the main unit first. A value in another unit is the main value times the factor.
# written_only: units that are believed when written, and never guessed for a bare number.
# plausible: in the main unit. These bounds are this project's choice.
# bare: narrower bounds for reading a number with no unit in that unit.
# Factors are the usual SI conversions, from each substance's molar mass.

potassium:
  label: Potassium
  names: [k, k+, kaliémie, カリウム, kalium, potasio, 鉀, 血鉀, 钾, 血钾, 칼륨, 포타슘]
  units: {mmol/L: 1, mEq/L: 1}
  plausible: [1, 15]
  loinc: [2823-3, 6298-4]
glucose:
  label: Glucose
  names: [glu, gluc, fsbg, fsbs, bgl, bsl, rbs, fingerstick, accu-chek, accucheck, glycémie,
          bg, cbg, fbs, fbg, fpg, blood sugar, sugar, glukose, blutzucker, bz, glucosa,
          glucemia, 血糖, 葡萄糖, 혈당, 포도당]
  units: {mg/dL: 1, mmol/L: 0.05551}
  written_only: {g/L: 0.01}
  plausible: [10, 2700]
  bare: {mmol/L: [0.5, 60]}
  loinc: [2345-7, 2339-0, 1558-6, 14749-6, 15074-8, 41653-7]
sodium:
  label: Sodium
  names: [na, na+, natrémie, ナトリウム, natrium, sodio, 鈉, 钠, 나트륨, 소듐]
  units: {mmol/L: 1, mEq/L: 1}
  plausible: [90, 210]
  loinc: [2951-2, 2947-0]
hemoglobin:
  label: Hemoglobin
  names: [hb, hgb, haemoglobin, hämoglobin, hemoglobina, 血色素, 血紅素, 血红蛋白, 혈색소, 헤모글로빈]
  units: {g/dL: 1, g/L: 10}
  written_only: {mmol/L: 0.6206}
  plausible: [2, 25]
  loinc: [718-7, 59260-0]
platelets:
  label: Platelets
  names: [plt, plts, platelet, thrombocytes, thrombozyten, thrombos, plaquetas, 血小板, 혈소판]
  units: {10³/µL: 1, 10⁹/L: 1, /µL: 1000}
  written_only: {10⁴/µL: 0.1, G/L: 1}
  plausible: [1, 4000]
  loinc: [777-3, 26515-7]
wbc:
  label: White cells
  names: [wcc, white cell, white blood cell, white blood cells, white count, leukocytes, leucocytes,
          leukocyte, leukozyten, leukos, leucocitos, 白血球, 白细胞, 백혈구]
  units: {10³/µL: 1, 10⁹/L: 1, /µL: 1000}
  written_only: {G/L: 1}
  plausible: [0.05, 800]
  loinc: [6690-2, 26464-8]
inr:
  label: INR
  names: [pt-inr, international normalized ratio, international normalised ratio, rin,
          國際標準化比值, 国际标准化比值, 국제표준화비율]
  units: {"": 1}
  written_only: {ratio: 1, INR: 1}
  plausible: [0.5, 30]
  loinc: [6301-6, 34714-6]
troponin:
  label: Troponin
  names: [trop, tni, tnt, ctni, ctnt, hstni, hstnt, hsctni, hsctnt, troponina, 肌鈣蛋白, 心肌旋轉蛋白,
          肌钙蛋白, 트로포닌]
  units: {ng/mL: 1, µg/L: 1, ng/L: 1000, pg/mL: 1000}
  plausible: [0.001, 500]
  loinc: [10839-9, 42757-5, 6598-7, 89579-7, 67151-1]
creatinine:
  label: Creatinine
  names: [cr, scr, crea, creat, kreatinin, krea, creatinina, 肌酸酐, 肌酐, 크레아티닌]
  units: {mg/dL: 1, µmol/L: 88.4}
  written_only: {mg/L: 10}
  plausible: [0.15, 40]
  loinc: [2160-0, 38483-4, 14682-9]
lactate:
  label: Lactate
  names: [lac, lactic acid, laktat, lactato, ácido láctico, 乳酸, 젖산, 락테이트]
  units: {mmol/L: 1, mg/dL: 9.01}
  plausible: [0.2, 35]
  loinc: [2524-7, 2518-9, 32693-4, 14118-4]
calcium:
  label: Calcium
  names: [ca, kalzium, calcio, 鈣, 钙, 칼슘]
  units: {mg/dL: 1, mmol/L: 0.2495}
  written_only: {mEq/L: 0.499}
  plausible: [3, 24]
  loinc: [17861-6, 2000-8]
magnesium:
  label: Magnesium
  names: [mg, mg2+, mag, magnesio, 鎂, 镁, 마그네슘]
  units: {mg/dL: 1, mmol/L: 0.4114}
  written_only: {mEq/L: 0.8229}
  plausible: [0.2, 20]
  loinc: [19123-9, 2601-3]
phosphate:
  label: Phosphate
  names: [phos, po4, phosphorus, phosphat, fósforo, fosfato, 磷, 無機磷, 无机磷, 무기인, 인]
  units: {mg/dL: 1, mmol/L: 0.3229}
  plausible: [0.2, 30]
  loinc: [2777-1, 14879-1]
bicarbonate:
  label: Bicarbonate
  names: [hco3, bicarb, tco2, co2, carbon dioxide, bikarbonat, bicarbonato, 碳酸氫根, 碳酸氢根, 중탄산염]
  units: {mmol/L: 1, mEq/L: 1}
  plausible: [1, 70]
  loinc: [2028-9, 1959-6, 1960-4, 1963-8]
neutrophils:
  label: Neutrophils
  names: [anc, neut, neutrophil, neutrophile, neutrófilos, 嗜中性球絕對值, 中性粒细胞绝对值, 절대호중구수]
  units: {10³/µL: 1, 10⁹/L: 1, /µL: 1000}
  written_only: {G/L: 1}
  plausible: [0, 200]
  bare: {/µL: [10, 200000]}
  loinc: [751-8, 26499-4]
ph:
  label: Blood pH
  names: [ph-wert, 酸鹼值, 酸碱度, 동맥혈 ph]
  units: {"": 1}
  written_only: {pH: 1}
  plausible: [6.3, 8]
  loinc: [2744-1, 2746-6, 11558-4]
aptt:
  label: aPTT
  names: [ptt, partial thromboplastin time, ttpa, tpt, 活化部分凝血活酶時間, 活化部分凝血活酶时间,
          활성화부분트롬보플라스틴시간]
  units: {s: 1}
  plausible: [10, 400]
  loinc: [14979-9, 3173-2]
hematocrit:
  label: Hematocrit
  names: [hct, pcv, haematocrit, hämatokrit, hkt, hematocrito, hto, 血球容積比, 红细胞压积, 헤마토크릿,
          적혈구용적률]
  units: {"%": 1, L/L: 0.01}
  plausible: [5, 80]
  loinc: [4544-3, 20570-8]
ionized_calcium:
  label: Ionized calcium
  names: [ica, ionised calcium, free calcium, calcium ionized, calcium ionised, calcium free,
          ca ionized, ca ionised, ionized ca, ionised ca, ionisiertes kalzium, calcio iónico, 游離鈣,
          离子钙, 이온화칼슘]
  units: {mmol/L: 1, mg/dL: 4.008}
  written_only: {mEq/L: 2}
  plausible: [0.4, 3]
  loinc: [1994-3, 1995-0, 17864-0]

# An analyte marked whole_name is recognised only when nothing else in the name changes its meaning,
# so that "LDL particle number" is not read as LDL-C.
ldl:
  label: LDL-C
  unit_required: true  # it is compared with its goal in the unit reported, so none is ever inferred
  whole_name: true
  names: [ldlc, ldl cholesterol, ldl chol, cholesterol ldl, low density lipoprotein, c-ldl,
          low density lipoprotein cholesterol, ldl-cholesterin, colesterol ldl, 低密度脂蛋白,
          低密度脂蛋白膽固醇, 低密度脂蛋白胆固醇, ldl 콜레스테롤]
  units: {mg/dL: 1, mmol/L: 0.02586}
  written_only: {g/L: 0.01}
  plausible: [6, 1200]
  loinc: [13457-7, 18262-6, 22748-8]
hdl:
  label: HDL-C
  whole_name: true
  names: [hdlc, hdl cholesterol, cholesterol hdl, high density lipoprotein, hdl-cholesterin,
          high density lipoprotein cholesterol, colesterol hdl, 高密度脂蛋白, 高密度脂蛋白膽固醇]
  units: {mg/dL: 1, mmol/L: 0.02586}
  written_only: {g/L: 0.01}
  plausible: [3, 250]
  loinc: [2085-9]
total_cholesterol:
  label: Total cholesterol
  whole_name: true
  names: [cholesterol, chol, tc, t-cho, gesamtcholesterin, colesterol, 總膽固醇, 总胆固醇, 총콜레스테롤]
  units: {mg/dL: 1, mmol/L: 0.02586}
  written_only: {g/L: 0.01}
  plausible: [20, 2000]
  loinc: [2093-3]
triglycerides:
  label: Triglycerides
  whole_name: true
  names: [tg, tgs, trig, trigs, triglyceride, triglyzeride, triglicéridos, 三酸甘油酯, 三酸甘油脂,
          甘油三酯, 중성지방]
  units: {mg/dL: 1, mmol/L: 0.01129}
  written_only: {g/L: 0.01}
  plausible: [15, 15000]
  loinc: [2571-8]
hba1c:
  label: HbA1c
  whole_name: true
  names: [a1c, hb a1c, hgb a1c, hemoglobin a1c, haemoglobin a1c, glycated hemoglobin,
          glycated haemoglobin, 糖化血色素]
  units: {"%": 1}
  other_units: [mmol/mol]
  plausible: [2, 25]
  loinc: [4548-4, 59261-8]
egfr:
  label: eGFR
  whole_name: true
  names: [gfr, glomerular filtration rate, 腎絲球過濾率]
  units: {mL/min/1.73 m²: 1}
  written_only: {mL/min: 1}
  plausible: [1, 250]
  loinc: [33914-3, 98979-8]
alt:
  label: ALT
  whole_name: true
  names: [alat, sgpt, gpt, alanine aminotransferase, alanine transaminase, 丙胺酸轉胺酶]
  units: {U/L: 1}
  written_only: {µkat/L: 0.0167}
  plausible: [1, 30000]
  loinc: [1742-6]
ast:
  label: AST
  whole_name: true
  names: [asat, sgot, got, aspartate aminotransferase, aspartate transaminase]
  units: {U/L: 1}
  written_only: {µkat/L: 0.0167}
  plausible: [1, 30000]
  loinc: [1920-8]
ck:
  label: CK
  whole_name: true
  names: [cpk, creatine kinase, creatinine kinase, creatine phosphokinase, kreatinkinase, 肌酸激酶]
  units: {U/L: 1}
  written_only: {µkat/L: 0.0167}
  plausible: [5, 2000000]
  loinc: [2157-6]
uacr:
  label: UACR
  whole_name: true
  names: [acr, albumin creatinine ratio, urine albumin creatinine ratio, urine acr,
          urine albumin to creatinine ratio, albumin to creatinine ratio]
  units: {mg/g: 1, mg/mmol: 0.113}
  plausible: [0, 30000]
  loinc: [9318-7, 14959-1]
systolic:
  label: Systolic pressure
  whole_name: true
  names: [sbp, systolic bp, bp systolic, 收縮壓]
  units: {mmHg: 1}
  plausible: [40, 320]
diastolic:
  label: Diastolic pressure
  whole_name: true
  names: [dbp, diastolic bp, bp diastolic, 舒張壓]
  units: {mmHg: 1}
  plausible: [15, 220]
bmi:
  label: BMI
  whole_name: true
  names: [body mass index]
  units: {kg/m²: 1}
  plausible: [8, 120]
score2:
  label: SCORE2
  whole_name: true
  names: [score2-op, score 2, score2 risk]
  units: {"%": 1}
  plausible: [0, 100]
prevent_ascvd:
  label: PREVENT-ASCVD
  whole_name: true
  names: [prevent-ascvd risk]
  units: {"%": 1}
  plausible: [0, 100]
bun:
  label: Urea nitrogen
  whole_name: true
  names: [blood urea nitrogen, 尿素氮]
  units: {mg/dL: 1, mmol/L: 0.357}
  plausible: [1, 400]
  loinc: [3094-0]
urea:
  label: Urea
  whole_name: true
  names: [harnstoff]
  units: {mg/dL: 1, mmol/L: 0.1665}
  plausible: [2, 850]
  loinc: [3091-6, 22664-7]
chloride:
  label: Chloride
  whole_name: true
  names: [cl, chlorid, cloro, 氯]
  units: {mmol/L: 1, mEq/L: 1}
  plausible: [50, 180]
  loinc: [2075-0]
albumin:
  label: Albumin
  whole_name: true
  names: [alb, albúmina, 白蛋白]
  units: {g/dL: 1, g/L: 10}
  plausible: [0.5, 7]
  loinc: [1751-7]
total_protein:
  label: Total protein
  whole_name: true
  names: []
  units: {g/dL: 1, g/L: 10}
  plausible: [2, 16]
  loinc: [2885-2]
alp:
  label: ALP
  whole_name: true
  names: [alkaline phosphatase, alk phos]
  units: {U/L: 1}
  written_only: {µkat/L: 0.0167}
  plausible: [5, 10000]
  loinc: [6768-6]
bilirubin:
  label: Bilirubin
  whole_name: true
  names: [bili, tbili]
  units: {mg/dL: 1, µmol/L: 17.1}
  plausible: [0.05, 80]
  loinc: [1975-2, 14631-6]
tsh:
  label: TSH
  whole_name: true
  names: [thyrotropin]
  units: {mIU/L: 1, µIU/mL: 1}
  plausible: [0, 1500]
  loinc: [3016-3]
ferritin:
  label: Ferritin
  whole_name: true
  names: []
  units: {ng/mL: 1, µg/L: 1}
  plausible: [0.5, 200000]
  loinc: [2276-4]
mcv:
  label: MCV
  whole_name: true
  names: []
  units: {fL: 1}
  plausible: [40, 160]
  loinc: [787-2]
crp:
  label: CRP
  whole_name: true
  names: [c-reactive protein]
  units: {mg/L: 1, mg/dL: 0.1}
  plausible: [0, 800]
  loinc: [1988-5, 30522-7]
uric_acid:
  label: Uric acid
  whole_name: true
  names: [urate, harnsäure, 尿酸]
  units: {mg/dL: 1, µmol/L: 59.48}
  plausible: [0.2, 50]
  loinc: [3084-1]
