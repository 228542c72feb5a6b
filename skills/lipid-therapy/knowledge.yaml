# What guidelines and labels say. Model-written; no clinician has reviewed it.
# No full guideline was read: the sources are labels, excerpts and summaries, and `unchecked` marks
# what was written from memory. docs/lipid-therapy.md lists what a site should review.

# Daily mg from which each intensity begins, and the highest dose.
# Source: summary of ACC/AHA 2026 for the high-intensity doses; otherwise unchecked.
statins:
  atorvastatin: {moderate: 10, high: 40, most: 80, start: {moderate: 20, high: 40}}
  rosuvastatin: {moderate: 5, high: 20, most: 40, start: {moderate: 10, high: 20}}
  simvastatin: {moderate: 20, most: 80, start: {moderate: 20}}
  pravastatin: {moderate: 40, most: 80, start: {moderate: 40}}
  lovastatin: {moderate: 40, most: 80, start: {moderate: 40}}
  fluvastatin: {moderate: 80, most: 80, start: {moderate: 80}}
  pitavastatin: {moderate: 1, most: 4, start: {moderate: 2}}

# Source: WHO ATC codes; PCSK9 doses from the summary of ACC/AHA 2026; US label of bempedoic acid.
medicines:
  statin: {atc: C10AA, group: statin}
  atorvastatin: {atc: C10AA05, group: statin}
  rosuvastatin: {atc: C10AA07, group: statin}
  simvastatin: {atc: C10AA01, group: statin}
  pravastatin: {atc: C10AA03, group: statin}
  lovastatin: {atc: C10AA02, group: statin}
  fluvastatin: {atc: C10AA04, group: statin}
  pitavastatin: {atc: C10AA08, group: statin}
  ezetimibe: {atc: C10AX09, group: ezetimibe, mg: 10}
  bempedoic acid: {atc: C10AX15, group: bempedoic acid, mg: 180}
  PCSK9 inhibitor: {atc: C10AX, group: PCSK9 inhibitor}
  evolocumab: {atc: C10AX13, group: PCSK9 inhibitor, dose: 140 mg every 2 weeks}
  alirocumab: {atc: C10AX14, group: PCSK9 inhibitor, dose: 75 mg every 2 weeks}
  inclisiran: {atc: C10AX16, group: PCSK9 inhibitor, dose: "284 mg now and at 3 months, then every 6 months"}
  fibrate: {atc: C10AB, group: fibrate}
  fenofibrate: {atc: C10AB05, group: fibrate}
  gemfibrozil: {atc: C10AB04, group: fibrate}
  bezafibrate: {atc: C10AB02, group: fibrate}
  omega-3: {atc: C10AX06, group: other}
  colestyramine: {atc: C10AC01, group: other}
  colesevelam: {atc: C10AC04, group: other}
  nicotinic acid: {atc: C10AD02, group: other}

# The findings that these rules use, in the words that a review shows.
findings:
  mi: myocardial infarction
  acs: acute coronary syndrome
  multivessel: multivessel coronary disease
  coronary_revascularisation: coronary stent or bypass
  coronary_disease: coronary disease
  ischaemic_stroke: ischaemic stroke
  tia: transient ischaemic attack
  symptomatic_pad: symptomatic peripheral artery disease
  pad: peripheral artery disease
  ascvd: other atherosclerotic disease
  carotid_stenosis: carotid stenosis
  diabetes: diabetes
  type_1_diabetes: type 1 diabetes
  albuminuria: albuminuria
  retinopathy: retinopathy
  neuropathy: neuropathy
  hypertension: hypertension
  smoking: current smoking
  obesity: obesity
  heart_failure: heart failure
  fh: familial hypercholesterolaemia
  homozygous_fh: homozygous familial hypercholesterolaemia
  ckd: chronic kidney disease
  dialysis: dialysis
  transplant: organ transplant
  liver_failure: decompensated cirrhosis or acute liver failure
  gout: gout
  tendon_rupture: tendon rupture
  pregnancy: pregnancy
  planning_pregnancy: planned pregnancy
  breastfeeding: breastfeeding
  asian_ancestry: Asian ancestry
  muscle_symptoms: muscle symptoms
  intolerable_muscle_symptoms: intolerable muscle symptoms
  rhabdomyolysis: rhabdomyolysis
  past_rhabdomyolysis: past rhabdomyolysis
  statin_intolerance: intolerance of statins
  highest_tolerated_dose: statin at the highest tolerated dose
  missed_doses: doses often missed
  lifestyle_failed: 3 months of lifestyle change tried

thresholds:
  alt_times_limit: 3          # McMaster Textbook interview on statin adverse effects
  ck_times_limit: 10          # the same
  ck_times_limit_with_symptoms: 4  # the same
  triglycerides_mg_dl: 500    # summary of ACC/AHA 2026
  triglycerides_same_day_mg_dl: 1000  # unchecked
  severe_ckd_egfr: 30         # US label of rosuvastatin

# Each of these takes the patient off the ladder.
referrals: [pregnancy, planning_pregnancy, breastfeeding, child, homozygous_fh, high_alt, liver_failure,
            high_ck, rhabdomyolysis, high_triglycerides]
same_day: [high_ck, rhabdomyolysis, very_high_triglycerides]

# The lowest risk score, in %, of each band.
score_bands:
  esc: {very_high: 20, high: 10, moderate: 2}       # SCORE2; ESC news on the 2025 focused update
  acc-aha: {high: 10, moderate: 3, medicine_from: 5}  # PREVENT; summary of ACC/AHA 2026

# A restriction applies to `drugs` (ingredients, groups, or `all`) when any one of `when` holds.
# most_mg 0 means stop. `only: new` leaves a current medicine alone; `only: start` limits a first dose.
restrictions:
  - {drugs: [all], when: [pregnancy, planning_pregnancy, breastfeeding], most_mg: 0, source: project choice}
  - {drugs: [statin], when: [high_alt, liver_failure, high_ck, rhabdomyolysis], most_mg: 0,
     source: McMaster Textbook interview on statin adverse effects}
  - {drugs: [statin], when: [statin_myopathy], most_mg: 0, advice: Retry after recovery,
     source: McMaster Textbook interview on statin adverse effects}
  - {drugs: [simvastatin, lovastatin], most_mg: 0,
     when: [clarithromycin, erythromycin, itraconazole, ketoconazole, posaconazole, voriconazole,
            ritonavir, cobicistat, ciclosporin, danazol],
     source: "MHRA Drug Safety Update, August 2012; unchecked for lovastatin"}
  - {drugs: [atorvastatin, pitavastatin], when: [ciclosporin], most_mg: 0, source: unchecked}
  - {drugs: [fenofibrate], when: [severe_ckd], most_mg: 0, source: unchecked}
  - {drugs: [simvastatin], when: [verapamil, diltiazem, dronedarone], most_mg: 10,
     source: US label of simvastatin}
  - {drugs: [simvastatin], when: [amlodipine, amiodarone, ranolazine], most_mg: 20,
     source: US label of simvastatin}
  - {drugs: [simvastatin], when: [bempedoic acid], most_mg: 20, source: unchecked}
  - {drugs: [pravastatin], when: [bempedoic acid], most_mg: 40, source: unchecked}
  - {drugs: [atorvastatin], when: [clarithromycin, itraconazole, ritonavir, cobicistat], most_mg: 20,
     source: "Report of the FDA's 2012 notice for ritonavir; otherwise unchecked"}
  - {drugs: [rosuvastatin], when: [ciclosporin], most_mg: 5, source: US label of rosuvastatin}
  - {drugs: [rosuvastatin], when: [ritonavir, cobicistat], most_mg: 10,
     source: "Report of the FDA's 2012 notice for ritonavir; unchecked for cobicistat"}
  - {drugs: [rosuvastatin], when: [severe_ckd], most_mg: 10,
     source: US label of rosuvastatin (the EU label forbids it)}
  - {drugs: [rosuvastatin], when: [asian_ancestry, taiwan], most_mg: 20,
     source: EU core safety profile of rosuvastatin}
  - {drugs: [pitavastatin], when: [severe_ckd], most_mg: 2, source: unchecked}
  - {drugs: [rosuvastatin], when: [asian_ancestry, taiwan, severe_ckd], most_mg: 5, only: start,
     source: EU core safety profile of rosuvastatin; unchecked for kidney disease}
  - {drugs: [rosuvastatin], when: [kidney_unknown], most_mg: 10, only: start, source: project choice}
  - {drugs: [simvastatin], when: [always], most_mg: 40, only: new, source: unchecked}
  - {drugs: [statin], when: [gemfibrozil], most_mg: 0, only: new, source: project choice}
  - {drugs: [bempedoic acid], when: [gout, tendon_rupture, severe_ckd], most_mg: 0, only: new,
     source: "US label of bempedoic acid for gout and tendons; project choice for the kidney"}

# With any of these, a specialist chooses the statin and its dose.
statin_by_specialist: [transplant, ritonavir, cobicistat]
# The usual dose resumes when a course of these is over. Source: NHS Specialist Pharmacy Service.
short_courses: [clarithromycin, erythromycin]
